import type { Rules } from '../rules/index.ts';
import { rowOf } from '../rules/roles.ts';
import type { Harm } from './state.ts';

/** Of the enemy or the hazard that did it. */
export function culpritName(rules: Rules, harm: Harm): string {
  if (harm.attack !== 'hazard') return rowOf(rules, harm.by).name;
  return rules.ascent?.threats.hazards[harm.by].name ?? harm.by;
}
