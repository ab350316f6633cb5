/** What keeps a table to about a minute: its last targets pop, and past par the paddle frays. */
import { damagePart } from '../damage.ts';
import { emit } from '../events.ts';
import { narrow } from '../paddle.ts';
import { parTicksOf } from '../queries.ts';
import { hardestTarget } from './harm.ts';
import type { RushState } from './state.ts';

export function isFinale({ rush, table }: RushState): boolean {
  return table.goal !== 'boss' && table.targetsLeft <= rush.rules.finale.targets;
}

export function stepFinale(state: RushState): void {
  const { rules, play } = state.rush;
  if (!isFinale(state) || --play.finaleTicks > 0) return;
  play.finaleTicks = rules.finale.everyTicks;
  const target = hardestTarget(state);
  if (!target) return;
  emit(state, 'popped', target);
  damagePart(state, target, target.hits);
}

export function stepOvertime(state: RushState): void {
  const { everyTicks, cost } = state.rush.rules.overtime;
  const ticksOver = state.table.clock - parTicksOf(state.table);
  if (ticksOver === 0) emit(state, 'overtimeBegan', state.paddle);
  if (ticksOver > 0 && ticksOver % everyTicks === 0) narrow(state, cost, 'overtime');
}
