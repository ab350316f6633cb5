import { isRiding, type JoustResult, joustResult } from '../../sim/queries.ts';
import type { Enemy, State } from '../../sim/state.ts';
import { distanceAcross } from '../../sim/wrap.ts';

export interface Odds {
  readonly player: number;
  readonly result: JoustResult;
  /** From 0, at the edge of the range, to 1. */
  readonly strength: number;
}

/** Over half a second's warning when a player and a Shadow Lord close at full speed. */
const RANGE = 240;
const FADE = 30;

/** How a joust with this enemy would go just now, for each player who is near it. */
export function oddsAgainst({ rules, players }: State, enemy: Enemy): Odds[] {
  return players
    .filter(isRiding)
    .map((player) => ({
      player: player.id,
      result: joustResult(rules, player, enemy),
      strength: Math.min(1, (RANGE - distanceAcross(rules.world, player, enemy)) / FADE),
    }))
    .filter(({ strength }) => strength > 0);
}
