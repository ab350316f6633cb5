export interface WorldRules {
  readonly width: number;
  readonly height: number;
  readonly floorY: number;
  /** px/s². */
  readonly gravity: number;
  /** Of the grid in which enemies are looked up. It decides the order in which a blast hurts them. */
  readonly cellSize: number;
}

/** Somewhere to stand: the floor, or a platform that can be passed from below. */
export interface Surface {
  readonly left: number;
  readonly right: number;
  readonly y: number;
}

export type ArenaId = 'classic' | 'towers' | 'asymmetric' | 'sparse' | 'gauntlet' | 'eyrie';

export interface ArenaLayout {
  readonly id: ArenaId;
  readonly name: string;
  readonly platforms: readonly Surface[];
}

export interface ArenaRules {
  /** In the order of play. After the last they come round again, jittered. */
  readonly layouts: readonly ArenaLayout[];
  readonly wavesEach: number;
  readonly jitterX: number;
  readonly jitterY: number;
  readonly swarmArena: ArenaId;
  /** The last wave's, if it has one of its own. */
  readonly lastLayout?: ArenaLayout;
  /** Routes jump from this far in from an edge, so that they do not graze it. */
  readonly takeOffMargin: number;
}
