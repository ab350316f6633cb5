import { keysOf } from '../../../../engine/lists.ts';
import { NUMBER_ART } from '../../../../kit/effects/floating-numbers.ts';
import type { Drawing } from '../../../../kit/picture/drawing.ts';
import type { CellSize } from '../../level/layout.ts';
import { isBrick } from '../../level/level.ts';
import type { EnemyKind } from '../../rules/enemies.ts';
import type { WorldId } from '../../rules/worlds.ts';
import { POWER_UP_ART, TWIST_ART } from './badges.ts';
import {
  CAVE_COLOURS,
  CAVE_EYES,
  caseArt,
  caveArt,
  cracksArt,
  NUMERALS,
  outlineArt,
  SHARD,
} from './blocks.ts';
import { BOSS_ART } from './bosses/index.ts';
import { colourOfPart, LEVEL_COLOURS } from './colours.ts';
import { ENEMY_LOOKS, enemyArt } from './enemies.ts';
import { HAZARDS, SHOTS } from './hazards.ts';
import { LIGHTS } from './lights.ts';
import { PADDLE_FITTINGS, PADDLES } from './paddle.ts';
import { PALETTES } from './palettes.ts';
import { type PlainKind, plainArt } from './pieces.ts';
import {
  BALL,
  BALL_SPIKES,
  KICKBACK,
  PORTAL_DISCS,
  PORTAL_SWIRL,
  PORTAL_SYMBOLS,
  TRACK_LINK,
} from './pinball.ts';
import { ARM, BODY, FACES, HEAD, ICE_CUBE, LEG, PLASTER, STUFFING } from './teddy.ts';

const COMMON: readonly Drawing[] = [
  ...[LIGHTS, POWER_UP_ART, TWIST_ART, PADDLE_FITTINGS, FACES, ...Object.values(PADDLES)].flatMap(
    (set) => Object.values(set),
  ),
  ...[NUMBER_ART, NUMERALS, PORTAL_DISCS, PORTAL_SYMBOLS].flat(),
  ...[BALL, BALL_SPIKES, KICKBACK, PORTAL_SWIRL, TRACK_LINK, CAVE_EYES, SHARD],
  ...[ARM, BODY, HEAD, ICE_CUBE, LEG, PLASTER, STUFFING],
];

const PLAIN_KINDS: readonly PlainKind[] = [
  'brick',
  'prize',
  'explosive',
  'steel',
  'bumper',
  'ramp',
  'scoop',
  'lock',
];

/** The sprites of one table: its world's colours at its size of cell, and its boss if it has one. */
export class TableSprites {
  /** All that the atlas has to hold. */
  readonly all: Drawing[] = [...COMMON];
  readonly caves: readonly Drawing[];
  readonly cracks: readonly Drawing[];
  readonly outline: Drawing;
  readonly glassCase: Drawing;
  private readonly parts = new Map<PlainKind, Map<string, Drawing>>();
  private readonly enemies = new Map<EnemyKind, Drawing[]>();
  private readonly world: WorldId;
  private readonly cell: CellSize;
  private readonly hasBoss: boolean;
  private readonly extras: readonly Drawing[] | undefined;

  /** `extras` are those of a mode's pack. */
  constructor(world: WorldId, cell: CellSize, hasBoss: boolean, extras?: readonly Drawing[]) {
    this.extras = extras;
    this.world = world;
    this.cell = cell;
    this.hasBoss = hasBoss;
    const palette = PALETTES[world];
    this.caves = CAVE_COLOURS.map((colour) => caveArt(cell, colour));
    this.cracks = cracksArt(cell);
    this.outline = outlineArt(cell);
    this.glassCase = caseArt(cell);
    this.all.push(...this.caves, ...this.cracks, this.outline, this.glassCase, ...(extras ?? []));

    for (const kind of PLAIN_KINDS) {
      const plain = { kind, colour: null, pair: 0 };
      const colours = [1, 2, 3].map((hits) => colourOfPart(palette, plain, hits));
      if (isBrick(kind)) colours.push(...LEVEL_COLOURS);
      const arts = new Map(colours.map((colour) => [colour, plainArt(kind, cell, colour)]));
      this.parts.set(kind, arts);
      this.all.push(...arts.values());
    }
    for (const kind of keysOf(ENEMY_LOOKS)) {
      const frames = enemyArt(kind, palette.enemy);
      this.enemies.set(kind, frames);
      this.all.push(...frames);
    }
    if (hasBoss) {
      const shots = Object.values(SHOTS).map(({ art }) => art);
      this.all.push(...Object.values(BOSS_ART[world]), ...Object.values(HAZARDS), ...shots);
    }
  }

  suit(
    world: WorldId,
    { width, height }: CellSize,
    hasBoss: boolean,
    extras?: readonly Drawing[],
  ): boolean {
    const isSameCell = width === this.cell.width && height === this.cell.height;
    return isSameCell && world === this.world && hasBoss === this.hasBoss && extras === this.extras;
  }

  partOf(kind: PlainKind, colour: string): Drawing {
    return this.parts.get(kind)?.get(colour) ?? this.outline;
  }

  framesOf(kind: EnemyKind): readonly Drawing[] {
    return this.enemies.get(kind) ?? [];
  }
}
