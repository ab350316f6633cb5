import { stepAftermath } from './aftermath.ts';
import { stepFinale, stepOvertime } from './clock.ts';
import { stepDailyTwists } from './daily-twists.ts';
import { stepHelpers } from './helpers.ts';
import { stepPellets } from './pellets.ts';
import { stepPowder } from './powder.ts';
import type { RushState } from './state.ts';

/** After the balls have moved, on a table that has been served. */
export function stepRush(state: RushState): void {
  stepHelpers(state);
  stepPellets(state);
  stepPowder(state);
  stepFinale(state);
  stepAftermath(state);
  // A table that was cleared in this very tick costs nothing more.
  const { boss, targetsLeft, goal } = state.table;
  if (goal === 'boss' ? !boss : targetsLeft === 0) return;
  stepDailyTwists(state);
  stepOvertime(state);
}
