import type { Rules } from '../rules/index.ts';
import { pays } from '../sim/queries.ts';
import type { Breed } from '../sim/state.ts';

/** Whether a rider wears the grey coin. */
export function isMarkedUnpaid(rules: Rules, rider: Breed): boolean {
  return rules.scoring.marksUnpaid === true && !pays(rules, rider);
}
