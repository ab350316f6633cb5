/** The pack: all that the common view may ask for through `ascentPack()`. */
import type { Sound } from '../../../../kit/audio/sound.ts';
import type { Tune } from '../../../../kit/audio/tune.ts';
import type { PlaySound } from '../../../../kit/game-view.ts';
import type { Drawing } from '../../../../kit/picture/drawing.ts';
import type { AscentState } from '../../sim/ascent/state.ts';
import type { GameEvent } from '../../sim/events.ts';
import type { AscentPainting, Depth, Part } from '../pack.ts';
import type { Effects } from '../scene/effects.ts';
import { SPRITES } from '../scene/sprites.ts';
import { THREATS } from './threats/index.ts';

export { PORTRAITS } from './heroes/portraits.ts';
export { CARD_ICONS, HAZARD_ICONS, REWARD_ICONS } from './icons/index.ts';

/** At one depth a later part covers an earlier one. For a sound or a tune, the first answer holds. */
const PARTS: readonly Part[] = [THREATS];

export const FOES: NonNullable<Part['foes']> = Object.assign({}, ...PARTS.map(({ foes }) => foes));

export const SCENERY: NonNullable<Part['scenery']> = Object.assign(
  {},
  ...PARTS.map(({ scenery }) => scenery),
);

export const SOUNDS: readonly Sound[] = PARTS.flatMap(({ sounds }) => sounds);

const ALL_SPRITES = [...SPRITES, ...PARTS.flatMap(({ sprites }) => sprites)];

export function spritesFor(_state: AscentState): readonly Drawing[] {
  return ALL_SPRITES;
}

export function draw(depth: Depth, painting: AscentPainting, effects: Effects): void {
  for (const { steps } of PARTS) steps?.[depth]?.(painting, effects);
}

export function showEvent(effects: Effects, state: AscentState, event: GameEvent): void {
  for (const part of PARTS) part.showEvent?.(effects, state, event);
}

export function followState(effects: Effects, state: AscentState, playSound: PlaySound): void {
  for (const part of PARTS) part.followState?.(effects, state, playSound);
}

export function cueFor(state: AscentState, event: GameEvent): Sound | null | undefined {
  return PARTS.map((part) => part.cueFor?.(state, event)).find((cue) => cue !== undefined);
}

export function tuneFor(state: AscentState): Tune | undefined {
  return PARTS.map((part) => part.tuneFor?.(state)).find((tune) => tune !== undefined);
}
