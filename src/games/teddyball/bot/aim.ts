/** How good a shot from the paddle looks, by following it through its first few bounces. */
import type { Point } from '../../../engine/collision.ts';
import type { Shape } from '../level/layout.ts';
import { isSolid, type PartKind } from '../level/level.ts';
import { exitOf } from '../level/portals.ts';
import { type Heading, headUp, reflect } from '../sim/heading.ts';
import { restingY } from '../sim/paddle.ts';
import { isBossGuarded, isBossVeiled, isShielded } from '../sim/queries.ts';
import { isRush } from '../sim/rush/state.ts';
import type { Part, State } from '../sim/state.ts';
import { folded, normalAt, timeToTouch } from '../sim/sweep.ts';
import { rushLore } from './rush/link.ts';

/** What a player hopes to hit. */
export type Tastes = Readonly<Record<PartKind | 'enemy' | 'boss', number>>;

export const TO_CLEAR: Tastes = {
  brick: 1,
  prize: 1.5,
  explosive: 4,
  spawner: 2.5,
  steel: 0,
  bumper: 0,
  portal: 0,
  ramp: 2,
  scoop: 1.5,
  lock: 0.7,
  enemy: 1.5,
  boss: 6,
};

export interface Prospect extends Shape {
  readonly worth: number;
  /** What it takes off that, as the first thing that a shot hits. */
  readonly aimCost: number;
  /** The ball goes on from here, or is not followed any further. Otherwise it bounces. */
  readonly leadsTo: Point | 'unknown' | null;
}

const BOUNCES = 6;
/** Each bounce makes the rest of the path this much less certain. */
const CERTAINTY = 0.75;
/** Longer than any straight path on the table. */
const SIGHT = 1200;

/** All are made here, since one layout keeps the search through them fast. */
function prospect(
  shape: Shape,
  worth: number,
  leadsTo: Prospect['leadsTo'] = null,
  aimCost = 0,
): Prospect {
  const { x, y, halfWidth, halfHeight, radius } = shape;
  return { x, y, halfWidth, halfHeight, radius, worth, aimCost, leadsTo };
}

function prospectOfPart(state: State, part: Part, tastes: Tastes): Prospect {
  const { table } = state;
  const { kind } = part;
  const perkWorth = isRush(state) ? rushLore().perkWorthOfPart(state, part) : 0;
  const worth = isShielded(table, part) ? 0 : tastes[kind] + perkWorth;
  const aimCost = isRush(state) ? rushLore().costOfAimingAt(state, part) : 0;
  if (isSolid(kind)) return prospect(part, worth, null, aimCost);

  const portals = kind === 'portal' ? table.parts.filter((each) => each.kind === kind) : [];
  const exit = exitOf(part, portals, table.level.portals);
  return prospect(part, worth, exit && !exit.hidden ? exit : 'unknown');
}

/** Enemies are put where they will be when a ball from the paddle gets to their height. */
function prospectsOfFoes(state: State, tastes: Tastes): Prospect[] {
  const { rules, table, paddle } = state;
  const foes = table.enemies.map((enemy): Prospect => {
    const ticks = (paddle.y - enemy.y) / table.difficulty.ballSpeed;
    const shape = {
      x: folded(enemy.x + enemy.vx * ticks, rules.table.left, rules.table.right),
      y: enemy.y,
      halfWidth: 0,
      halfHeight: 0,
      radius: enemy.height / 2,
    };
    // The lower it is, the sooner it costs.
    return prospect(shape, (tastes.enemy * enemy.y) / (rules.table.fairLine / 2), 'unknown');
  });
  const { boss } = table;
  for (const { x, y, clutch } of boss?.eggs ?? []) {
    const shape = { x, y, halfWidth: 0, halfHeight: 0, radius: clutch.radius };
    foes.push(prospect(shape, tastes.spawner, 'unknown'));
  }
  if (!boss || isBossVeiled(state, boss)) return foes;
  const worth = isBossGuarded(state, boss) ? tastes.boss / 4 : tastes.boss;
  return [...foes, prospect(boss, worth)];
}

export function prospectsOf(state: State, known: readonly Part[], tastes: Tastes): Prospect[] {
  return [
    ...known.map((part) => prospectOfPart(state, part, tastes)),
    ...prospectsOfFoes(state, tastes),
  ];
}

/** The share of `SIGHT` to a rail, and to the ceiling. */
function timesToEdges({ rules }: State, ball: Point & Heading): [rail: number, ceiling: number] {
  const { left, right, ceiling } = rules.table;
  const { radius } = rules.ball;
  const rail = ball.headingX < 0 ? left + radius : right - radius;
  return [
    ball.headingX === 0 ? Infinity : (rail - ball.x) / (ball.headingX * SIGHT),
    ball.headingY < 0 ? (ceiling + radius - ball.y) / (ball.headingY * SIGHT) : Infinity,
  ];
}

function timeTo(prospect: Prospect, ball: Point & Heading, ballRadius: number): number {
  const reach = prospect.leadsTo ? 0 : ballRadius;
  return timeToTouch(ball, ball.headingX * SIGHT, ball.headingY * SIGHT, prospect, reach);
}

function firstInPath(
  prospects: readonly Prospect[],
  ball: Point & Heading,
  ballRadius: number,
): Prospect | undefined {
  const { x, y, headingX, headingY } = ball;
  let first: Prospect | undefined;
  let soonest = Infinity;
  for (const each of prospects) {
    // Most lie well to one side of the ball's line, which is far quicker to tell than a touch.
    const aside = Math.abs((each.x - x) * headingY - (each.y - y) * headingX);
    const girth = each.halfWidth * Math.abs(headingY) + each.halfHeight * Math.abs(headingX);
    if (aside > girth + each.radius + ballRadius + 1) continue;
    const time = timeTo(each, ball, ballRadius);
    if (time >= soonest) continue;
    first = each;
    soonest = time;
  }
  return first;
}

export function worthOfShot(
  state: State,
  prospects: readonly Prospect[],
  x: number,
  angle: number,
): number {
  const { rules } = state;
  const ball = { x, y: restingY(state), headingX: 0, headingY: 0 };
  headUp(rules.ball, ball, angle);
  let worth = isRush(state) ? rushLore().worthOfReturn(state, angle) : 0;
  let isAimed = true;
  let certainty = 1;

  for (let bounce = 0; bounce < BOUNCES; bounce++, certainty *= CERTAINTY) {
    const dx = ball.headingX * SIGHT;
    const dy = ball.headingY * SIGHT;
    const first = firstInPath(prospects, ball, rules.ball.radius);
    const [toRail, toCeiling] = timesToEdges(state, ball);
    const time = Math.min(
      first ? timeTo(first, ball, rules.ball.radius) : Infinity,
      toRail,
      toCeiling,
      1,
    );
    ball.x += dx * time;
    ball.y += dy * time;
    if (ball.y > restingY(state)) break;

    if (time === toRail) {
      const side = ball.headingX < 0 ? 'left' : 'right';
      if (isRush(state)) worth += rushLore().worthOfRail(state, side) * certainty;
      ball.headingX = -ball.headingX;
    } else if (time === toCeiling) {
      ball.headingY = -ball.headingY;
    } else if (first) {
      worth += (first.worth - (isAimed ? first.aimCost : 0)) * certainty;
      isAimed = false;
      if (first.leadsTo === 'unknown') break;
      if (first.leadsTo) Object.assign(ball, { x: first.leadsTo.x, y: first.leadsTo.y });
      else reflect(rules.ball, ball, normalAt(ball, first));
    }
  }
  return worth;
}
