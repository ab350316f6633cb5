/** Ascent's art, sound and screens are a download of their own. This is how the view reaches them. */
import { type Signal, signal } from '@preact/signals';
import type { Sound } from '../../../kit/audio/sound.ts';
import type { Tune } from '../../../kit/audio/tune.ts';
import type { PlaySound } from '../../../kit/game-view.ts';
import type { Drawing } from '../../../kit/picture/drawing.ts';
import type { EnemyKind } from '../rules/enemies.ts';
import type { HeroId } from '../rules/heroes.ts';
import type { Rules } from '../rules/index.ts';
import type { ArenaId } from '../rules/world.ts';
import { type AscentState, isAscent } from '../sim/ascent/state.ts';
import type { GameEvent } from '../sim/events.ts';
import type { Scenery } from './art/scenery/scenery.ts';
import type { Effects } from './scene/effects.ts';
import type { Foe } from './scene/foes.ts';
import type { Painting } from './scene/painting.ts';

type Pack = typeof import('./ascent/index.ts');

export type AscentPainting = Painting & { readonly state: AscentState };

export function showsAscent(painting: Painting): painting is AscentPainting {
  return isAscent(painting.state);
}

/** Before the quills and drops; after the foes; after the hero, with the enemies' shots. */
export type Depth = 'behind' | 'among' | 'above';

/** One subject of the pack, such as its heroes or its threats. It is asked only in a run of Ascent. */
export interface Part {
  /** All that it adds to a layer or throws as particles, for the atlas. */
  readonly sprites: readonly Drawing[];
  /** One of the common kinds may be here too, to look otherwise in Ascent. */
  readonly foes?: Partial<Record<EnemyKind, Foe>>;
  readonly scenery?: Partial<Record<ArenaId, Scenery>>;
  readonly steps?: Partial<Record<Depth, (painting: AscentPainting, effects: Effects) => void>>;
  /** Adds to the common picture of an event. */
  showEvent?(effects: Effects, state: AscentState, event: GameEvent): void;
  /** Once a tick, for what goes on with no event to mark it. */
  followState?(effects: Effects, state: AscentState, playSound: PlaySound): void;

  readonly sounds: readonly Sound[];
  /** A sound in place of the common one, or `null` for silence. */
  cueFor?(state: AscentState, event: GameEvent): Sound | null | undefined;
  /** A tune in place of the common one. */
  tuneFor?(state: AscentState): Tune | undefined;
}

/** The one that the set-up screen is showing. Its atlas takes most of a second, so it is baked meanwhile. */
export const heroInView: Signal<HeroId | undefined> = signal(undefined);

let pack: Pack | undefined;

export async function prepare(rules: Rules): Promise<void> {
  if (rules.ascent) pack ??= await import('./ascent/index.ts');
}

/** For what shows Ascent's rules, or a run of them: the app has prepared those. */
export function ascentPack(): Pack {
  if (!pack) throw new Error('Ascent was shown before its art was fetched.');
  return pack;
}
