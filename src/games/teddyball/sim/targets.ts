import type { Point } from '../../../engine/collision.ts';
import { distance } from '../../../engine/collision.ts';
import { cheapest } from '../../../engine/lists.ts';
import { isSolid, isTarget } from '../level/level.ts';
import { isShielded } from './queries.ts';
import type { Part, State, Table } from './state.ts';
import { timeToTouch } from './sweep.ts';

/** Call when a target has come or gone. */
export function countTargets(table: Table): void {
  table.targetsLeft = 0;
  table.openTargets = 0;
  for (const { kind, zone } of table.parts) {
    if (!isTarget(kind)) continue;
    // The earliest zone that has a target is the open one.
    if (table.targetsLeft++ === 0 || zone < table.zone) {
      table.zone = zone;
      table.openTargets = 0;
    }
    if (zone === table.zone) table.openTargets++;
  }
}

export function openTargetsOf(table: Table): Part[] {
  return table.parts.filter((part) => isTarget(part.kind) && !isShielded(table, part));
}

/** Whether a ball could fly straight there, with nothing in its way that it cannot break. */
function isInSight({ rules, table }: State, from: Point, to: Point): boolean {
  return !table.parts.some(
    (part) =>
      isSolid(part.kind) &&
      !isTarget(part.kind) &&
      timeToTouch(from, to.x - from.x, to.y - from.y, part, rules.ball.radius) < 1,
  );
}

/** The nearest of those above a place that are in sight of it. */
export function nearestAbove<Target extends Point>(
  state: State,
  from: Point,
  targets: readonly Target[],
): Target | undefined {
  return cheapest(targets, (target) =>
    target.y < from.y && isInSight(state, from, target) ? distance(from, target) : Infinity,
  );
}
