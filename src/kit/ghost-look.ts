/** How a game shows a rival's run beside the player's own. */
import type { Point } from '../engine/collision.ts';
import type { Drawing } from './picture/drawing.ts';

/** One drawing of a ghost in one frame. It is given in the game's colours, and shown in the ghost's. */
export interface GhostPart extends Point {
  readonly drawing: Drawing;
  readonly scaleX?: number;
  readonly scaleY?: number;
}

export interface GhostLook<State = unknown> {
  /** All that its parts are drawn with. */
  readonly drawings: readonly Drawing[];
  /** Finds the player's score in the HUD, beside which the gap is shown. */
  readonly scoreSelector: string;
  /** Where the ghost's name goes, from the first part's place. */
  readonly nameOffsetY: number;
  /** The rival's figure alone: nothing that it fires or fights, since those would seem to hurt. */
  partsOf(ghost: State, own: State, blend: number): readonly GhostPart[];
}
