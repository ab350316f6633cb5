/** The small things that perks throw: darts, shards, splinters, stings and marbles. */
import { type Point, sweep } from '../../../../engine/collision.ts';
import { removeWhere } from '../../../../engine/lists.ts';
import { atan2, cos, sin } from '../../../../engine/maths.ts';
import { isSolid, isTarget } from '../../level/level.ts';
import type { PelletKind } from '../../rules/perks.ts';
import { reveal } from '../damage.ts';
import { canBeHit } from '../enemies.ts';
import { report } from '../events.ts';
import { head, headUp, reflect } from '../heading.ts';
import { bounceAngle } from '../serving.ts';
import type { Boss, Part } from '../state.ts';
import { normalAt, timeToTouch } from '../sweep.ts';
import { announce, hurtBoss, hurtEnemy, hurtPart } from './harm.ts';
import type { Pellet, RushState, Source } from './state.ts';

export interface Throw {
  readonly kind: PelletKind;
  readonly source: Source;
  /** In place of its kind's own. */
  readonly damage?: number;
}

/** From straight up, clockwise, as all of a pellet's angles are. */
export function angleTo(from: Point, to: Point): number {
  return atan2(to.x - from.x, from.y - to.y);
}

export function throwPellets(
  state: RushState,
  { kind, source, damage }: Throw,
  from: Point,
  angles: readonly number[],
): void {
  const { rules, play } = state.rush;
  const row = rules.gear.pellets[kind];
  const thrown = angles.slice(0, rules.gear.maxPellets - play.pellets.length);
  if (thrown.length > 0) announce(state, source, from);
  for (const angle of thrown) {
    const { x, y } = from;
    play.pellets.push({
      kind,
      source,
      x,
      y,
      previousX: x,
      previousY: y,
      headingX: sin(angle),
      headingY: -cos(angle),
      damage: damage ?? row.damage,
      ticksLeft: row.ticks,
    });
  }
}

/** So many angles, evenly spread about one. */
export function fanOf({ rush }: RushState, middle: number, count: number): number[] {
  const { spread } = rush.rules.gear;
  return Array.from({ length: count }, (_, index) => middle + (index - (count - 1) / 2) * spread);
}

export function stepPellets(state: RushState): void {
  const { pellets } = state.rush.play;
  if (pellets.length === 0) return;
  removeWhere(pellets, (pellet) => {
    if (--pellet.ticksLeft > 0 && flyOn(state, pellet)) return false;
    report(state, 'pelletSpent', pellet, { kind: pellet.kind });
    return true;
  });
}

interface Impact {
  readonly time: number;
  readonly solid: Part | Boss | null;
}

function firstImpact({ table }: RushState, from: Point, step: Point, radius: number): Impact {
  let first: Impact = { time: 1, solid: null };
  const { x, y } = from;
  // Most parts are in other rows. The pixel to spare leaves every close call to `timeToTouch`.
  const span = radius + Math.abs(step.y) + 1;
  const spanX = radius + Math.abs(step.x) + 1;
  for (const part of table.parts) {
    if (Math.abs(part.y - y) > span + part.halfHeight + part.radius) continue;
    if (Math.abs(part.x - x) > spanX + part.halfWidth + part.radius) continue;
    const time = timeToTouch(from, step.x, step.y, part, radius);
    if (time < first.time && isSolid(part.kind)) first = { time, solid: part };
  }
  const time = table.boss ? timeToTouch(from, step.x, step.y, table.boss, radius) : Infinity;
  return time < first.time ? { time, solid: table.boss } : first;
}

/** Returns whether the pellet is still flying. */
function flyOn(state: RushState, pellet: Pellet): boolean {
  const { rules, table, rush } = state;
  const { radius, speed, bounces } = rush.rules.gear.pellets[pellet.kind];
  const step = { x: pellet.headingX * speed, y: pellet.headingY * speed };
  const { time, solid } = firstImpact(state, pellet, step, radius);
  const enemy = table.enemies.find(
    (each) => canBeHit(state, each) && sweep(pellet, step.x, step.y, each, radius) <= time,
  );
  pellet.previousX = pellet.x;
  pellet.previousY = pellet.y;
  pellet.x += step.x * time;
  pellet.y += step.y * time;

  if (enemy) {
    hurtEnemy(state, enemy, pellet.damage);
  } else if (solid) {
    if (bounces) reflect(rules.ball, pellet, normalAt(pellet, solid));
    if (!('kind' in solid)) hurtBoss(state, solid, pellet.damage, pellet.source);
    else if (isTarget(solid.kind)) hurtPart(state, solid, pellet.damage, pellet.source);
    else reveal(state, solid);
  }

  if (bounces) bounceOffEdges(state, pellet, radius);
  else if (enemy || solid) return false;
  const { left, right, ceiling, height } = rules.table;
  const isWithinRails = pellet.x > left && pellet.x < right && pellet.y > ceiling;
  return pellet.y < height && (bounces || isWithinRails);
}

function bounceOffEdges({ rules, paddle }: RushState, marble: Pellet, radius: number): void {
  const { left, right, ceiling } = rules.table;
  const { x, y, headingX, headingY } = marble;
  if (x < left + radius) marble.headingX = Math.abs(headingX);
  if (x > right - radius) marble.headingX = -Math.abs(headingX);
  if (y < ceiling + radius) head(rules.ball, marble, marble.headingX, Math.abs(headingY));

  const top = paddle.y - rules.paddle.thickness / 2 - radius;
  const isLanding = marble.previousY <= top && y > top;
  if (isLanding && Math.abs(x - paddle.x) <= paddle.width / 2 + radius) {
    headUp(rules.ball, marble, bounceAngle(rules.ball, x - paddle.x, paddle.width));
  }
}
