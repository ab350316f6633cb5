import type { Rules } from './index.ts';

const DAMAGE_SHARE = 0.5;

/** The assist: every blow does half its damage. */
export function toughened(rules: Rules): Rules {
  const states = rules.quills.states.map((state) => ({
    ...state,
    damageTaken: state.damageTaken * DAMAGE_SHARE,
  }));
  return { ...rules, quills: { ...rules.quills, states } };
}
