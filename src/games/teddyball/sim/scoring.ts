import { roundHalfUp } from '../../../engine/maths.ts';
import { isBonus, parTicksOf } from './queries.ts';
import { scoreFactorOf } from './rush/queries.ts';
import { isRush } from './rush/state.ts';
import type { State } from './state.ts';

/** For what a level has only so much of. Returns the points. */
export function pay(state: State, points: number): number {
  const paid = isRush(state) ? roundHalfUp(points * scoreFactorOf(state)) : points;
  state.score += paid;
  return paid;
}

/** For what could be had again and again: past par it pays nothing, so stalling does not either. */
export function payUntilPar(state: State, points: number): number {
  const { table } = state;
  return isBonus(table) || table.clock <= parTicksOf(table) ? pay(state, points) : 0;
}

export function extendCombo({ rules, table, stats }: State): number {
  table.combo = Math.min(table.combo + 1, rules.scoring.maxCombo);
  table.comboTicks = rules.scoring.comboTicks;
  stats.bestCombo = Math.max(stats.bestCombo, table.combo);
  return table.combo;
}

export function stepCombo({ table }: State): void {
  if (table.comboTicks > 0 && --table.comboTicks === 0) table.combo = 0;
}
