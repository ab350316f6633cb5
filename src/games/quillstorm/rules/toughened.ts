import type { Rules } from './index.ts';

/** The assist: every blow does only a share of its damage. */
export function toughened(rules: Rules): Rules {
  const states = rules.quills.states.map((state) => ({
    ...state,
    damageTaken: state.damageTaken * rules.tough.damageShare,
  }));
  return { ...rules, quills: { ...rules.quills, states } };
}
