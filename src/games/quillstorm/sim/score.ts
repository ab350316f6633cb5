import { roundHalfUp } from '../../../engine/maths.ts';
import type { AscentRules } from '../rules/ascent.ts';
import type { State } from './state.ts';

export function dangerFactor({ score }: AscentRules, danger: number): number {
  return 1 + danger * score.factorPerDanger;
}

function scoreFactor({ ascent }: State): number {
  if (!ascent) return 1;
  return dangerFactor(ascent.rules, ascent.danger) * (1 + (ascent.reward?.points ?? 0) / 100);
}

/** All points pass through here. Returns what they came to. */
export function award(state: State, worth: number): number {
  const points = state.ascent ? roundHalfUp(worth * scoreFactor(state)) : worth;
  state.score += points;
  return points;
}
