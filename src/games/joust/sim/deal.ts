/** What is handed out: each rider's pad, facing or nest, and where each pterodactyl enters. */
import { cheapest } from '../../../engine/lists.ts';
import { dealt } from '../../../engine/luck.ts';
import { fraction, pick, type Random } from '../../../engine/random.ts';
import type { State } from './state.ts';

/** Each names a stream, so renaming one changes every deal. */
type Purpose = 'pad' | 'facing' | 'nest' | 'pterodactyl';

/** The stream for one of this wave's riders or pterodactyls, counted from 0. */
export function dealtTo(state: State, purpose: Purpose, turn: number): Random {
  return dealt(state, purpose, state.wave.number, turn);
}

/**
 * Which places are free depends on the players, so a deal gives an order of them all, and the first
 * free one is taken. A run without a deal draws once among the free ones, as released replays do.
 */
export function dealPlace<Place>(
  state: State,
  purpose: Purpose,
  turn: number,
  places: readonly Place[],
  isFree: (place: Place) => boolean,
): Place | undefined {
  const free = places.filter(isFree);
  if (free.length === 0) return undefined;
  const stream = dealtTo(state, purpose, turn);
  if (state.deal === null) return pick(stream, free);

  const ranked = places.map((place) => ({ place, rank: fraction(stream) }));
  return cheapest(ranked, ({ place, rank }) => (free.includes(place) ? rank : Infinity))?.place;
}
