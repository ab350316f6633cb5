/** The pack: all that the common view may ask for through `ascentPack()`. */
import type { Sound } from '../../../../kit/audio/sound.ts';
import type { Tune } from '../../../../kit/audio/tune.ts';
import type { PlaySound } from '../../../../kit/game-view.ts';
import type { Drawing } from '../../../../kit/picture/drawing.ts';
import type { HeroId } from '../../rules/heroes.ts';
import type { AscentState } from '../../sim/ascent/state.ts';
import type { GameEvent } from '../../sim/events.ts';
import type { AscentPainting, Depth, Part } from '../pack.ts';
import type { Effects } from '../scene/effects.ts';
import { COMMON_SPRITES } from '../scene/sprites.ts';
import { forEachHero, HERO_ART, spritesOf } from './heroes/hero-art.ts';
import { HEROES } from './heroes/index.ts';
import { POWERS } from './powers/index.ts';
import { CLIMB } from './summit/index.ts';
import { THREATS } from './threats/index.ts';

export { figureOf, youngPoseOf } from './heroes/figures.ts';
export { PORTRAITS } from './heroes/portraits.ts';
export { CARD_ICONS, HAZARD_ICONS, REWARD_ICONS } from './icons/index.ts';
export { quillArtOf } from './powers/draw-missiles.ts';
export { Finale } from './summit/finale.ts';
export { platformPose } from './threats/weather.ts';

/** At one depth a later part covers an earlier one. For a sound or a tune, the first answer holds. */
const PARTS: readonly Part[] = [CLIMB, POWERS, HEROES, THREATS];

export const FOES: NonNullable<Part['foes']> = Object.assign({}, ...PARTS.map(({ foes }) => foes));

export const SCENERY: NonNullable<Part['scenery']> = Object.assign(
  {},
  ...PARTS.map(({ scenery }) => scenery),
);

export const SOUNDS: readonly Sound[] = PARTS.flatMap(({ sounds }) => sounds);

const SPRITES_BY_HERO = forEachHero((hero) => [
  ...COMMON_SPRITES,
  ...PARTS.flatMap(({ sprites }) => sprites),
  ...spritesOf(HERO_ART[hero]),
]);

export function spritesFor(hero: HeroId): readonly Drawing[] {
  return SPRITES_BY_HERO[hero];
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
