/** Rivals who meet. Every meeting of a tick is judged from the same places, before any has an effect. */
import { cheapest } from '../../../../engine/lists.ts';
import { hop, part } from '../jousts.ts';
import { isRiding, joustResult } from '../queries.ts';
import type { Player } from '../state.ts';
import { bodiesTouch } from '../wrap.ts';
import { unhorse } from './eggs.ts';
import { areRivals } from './queries.ts';
import type { DuelState } from './state.ts';

/** Team mates pass through each other. Safety works both ways, or hatching would be a free shot. */
function meet({ duel, rules }: DuelState, one: Player, other: Player): boolean {
  return (
    bodiesTouch(rules.world, one, other) &&
    areRivals(duel, one.id, other.id) &&
    isRiding(one) &&
    isRiding(other) &&
    one.safeTicks + other.safeTicks === 0
  );
}

/** The highest of those who beat a rider. */
function victorOver(
  state: DuelState,
  rider: Player,
  players: readonly Player[],
): Player | undefined {
  return cheapest(players, (rival) => {
    const wins = meet(state, rival, rider) && joustResult(state.rules, rival, rider) === 'win';
    return wins ? rival.y : Infinity;
  });
}

export function resolveLances(state: DuelState, players: readonly Player[]): void {
  const isAnyMeeting = players.some((one) =>
    players.some((other) => one.id < other.id && meet(state, one, other)),
  );
  if (!isAnyMeeting) return;

  const victors = players.map((rider) => victorOver(state, rider, players));
  players.forEach((rider, turn) => {
    const victor = victors[turn];
    if (!victor) return;
    unhorse(state, rider, 'lance', victor);
    hop(state, victor);
    state.tally.joustsWon++;
  });

  // Any who still meet are level.
  players.forEach((rider, turn) => {
    for (let later = turn + 1; later < players.length; later++) {
      const rival = players[later] as Player;
      if (meet(state, rider, rival)) part(state, rider, rival);
    }
  });
}
