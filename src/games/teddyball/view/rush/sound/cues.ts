/** Which sound goes with which of Rush's moments. */

import { at } from '../../../../../engine/lists.ts';
import type { Sound } from '../../../../../kit/audio/sound.ts';
import type { Tune } from '../../../../../kit/audio/tune.ts';
import type { PlaySound } from '../../../../../kit/game-view.ts';
import type { EventOf, EventType, GameEvent } from '../../../sim/events.ts';
import type { RushDetails } from '../../../sim/rush/events.ts';
import type { RushState, Source } from '../../../sim/rush/state.ts';
import { soundEvent as soundCommonEvent } from '../../sound/cues.ts';
import { TUNES } from '../../sound/tunes.ts';
import { isFraying, isOwnDeed } from '../moments.ts';
import { ACT_SOUNDS } from './act-sounds.ts';
import { RUSH_EFFECTS } from './effects.ts';
import { RUSH_TUNES } from './tunes.ts';

type RushEventType = keyof RushDetails;

/** `undefined` is silence. */
type Cue<Type extends EventType> =
  Sound | ((event: EventOf<Type>, state: RushState) => Sound | undefined);

export const SOUNDS: readonly Sound[] = [
  ...Object.values(RUSH_EFFECTS),
  ...Object.values(ACT_SOUNDS),
];

/** Of the perks that act in one tick, only so many are heard. */
const MOST_ACTS = 2;
/** Two octaves of the five notes that suit every tune, in semitones. */
const LADDER = [0, 2, 4, 7, 9, 12, 14, 16, 19, 21, 24];

/** Deeds come before the accents of a plain hit. */
function heardActs(state: RushState): Source[] {
  const sources = state.events.flatMap((event) =>
    event.type === 'perkFired' && isOwnDeed(state, event) ? [event.source] : [],
  );
  const rankOf = (source: Source): number => Number(ACT_SOUNDS[source].priority === 'low');
  return [...new Set(sources)].sort((a, b) => rankOf(a) - rankOf(b)).slice(0, MOST_ACTS);
}

const CUES: { readonly [Type in RushEventType]: Cue<Type> } = {
  wayTaken: ({ way }) => (way.isWild ? RUSH_EFFECTS.wildWay : RUSH_EFFECTS.calmWay),
  perkTaken: RUSH_EFFECTS.perkTaken,
  pairFormed: RUSH_EFFECTS.pairFormed,
  rerolled: RUSH_EFFECTS.reroll,
  offerSkipped: RUSH_EFFECTS.skip,
  overtimeBegan: RUSH_EFFECTS.overtime,
  popped: RUSH_EFFECTS.pop,
  cashedIn: RUSH_EFFECTS.cashIn,

  perkFired: ({ source }, state) =>
    heardActs(state).includes(source) ? ACT_SOUNDS[source] : undefined,
  blasted: RUSH_EFFECTS.blast,
  zapped: RUSH_EFFECTS.zap,
  lineStruck: RUSH_EFFECTS.sweep,
  pelletSpent: RUSH_EFFECTS.pelletSpent,
  streakGrew: RUSH_EFFECTS.streakGrew,
  // An Encore's applause takes its place.
  streakEnded: (_event, { rush }) => (rush.power.encore > 0 ? undefined : RUSH_EFFECTS.streakLost),
};

function semitonesFor({ rush }: RushState, event: GameEvent): number {
  if (event.type === 'perkTaken') return at(LADDER, event.level - 1);
  if (event.type !== 'streakGrew') return 0;
  return at(LADDER, Math.floor((event.streak / rush.rules.gear.streak.most) * (LADDER.length - 1)));
}

export function soundEvent(state: RushState, event: GameEvent, playSound: PlaySound): void {
  const isFray = event.type === 'hurt' && event.cause === 'overtime';
  if (!isFray && !(event.type in CUES)) {
    soundCommonEvent(state, event, playSound);
    return;
  }
  // The compiler cannot see that a cue looked up by an event's type takes that event.
  const cue = (isFray ? RUSH_EFFECTS.fray : CUES[event.type as RushEventType]) as Cue<EventType>;
  const sound = typeof cue === 'function' ? cue(event, state) : cue;
  if (!sound) return;
  const pan = event.x / state.rules.table.width - 0.5;
  playSound(sound, { pan, pitch: 2 ** (semitonesFor(state, event) / 12) });
}

export function tuneFor(state: RushState): Tune {
  if (isFraying(state)) return RUSH_TUNES.overtime;
  return state.table.boss && !state.rush.choice ? TUNES.boss : RUSH_TUNES.rush;
}
