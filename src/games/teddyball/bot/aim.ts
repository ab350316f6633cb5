/** How good a shot from the paddle looks, by following it through its first few bounces. */
import type { Point } from '../../../engine/collision.ts';
import { cheapest } from '../../../engine/lists.ts';
import type { Shape } from '../level/layout.ts';
import { isSolid, type PartKind } from '../level/level.ts';
import { exitOf } from '../level/portals.ts';
import { type Heading, headUp, reflect } from '../sim/heading.ts';
import { restingY } from '../sim/paddle.ts';
import { isBossGuarded, isBossVeiled, isShielded } from '../sim/queries.ts';
import type { Part, State } from '../sim/state.ts';
import { folded, normalAt, timeToTouch } from '../sim/sweep.ts';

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
  /** The ball goes on from here, or is not followed any further. Otherwise it bounces. */
  readonly leadsTo?: Point | 'unknown';
}

const BOUNCES = 6;
/** Each bounce makes the rest of the path this much less certain. */
const CERTAINTY = 0.75;
/** Longer than any straight path on the table. */
const SIGHT = 1200;

function prospectOfPart(state: State, part: Part, tastes: Tastes): Prospect {
  const { table } = state;
  const { x, y, halfWidth, halfHeight, radius, kind } = part;
  const shape = { x, y, halfWidth, halfHeight, radius };
  const worth = isShielded(table, part) ? 0 : tastes[kind];
  if (isSolid(kind)) return { ...shape, worth };

  const portals = kind === 'portal' ? table.parts.filter((each) => each.kind === kind) : [];
  const exit = exitOf(part, portals, table.level.portals);
  return { ...shape, worth, leadsTo: exit && !exit.hidden ? exit : 'unknown' };
}

/** Enemies are put where they will be when a ball from the paddle gets to their height. */
function prospectsOfFoes(state: State, tastes: Tastes): Prospect[] {
  const { rules, table, paddle } = state;
  const foes = table.enemies.map((enemy): Prospect => {
    const ticks = (paddle.y - enemy.y) / table.difficulty.ballSpeed;
    return {
      x: folded(enemy.x + enemy.vx * ticks, rules.table.left, rules.table.right),
      y: enemy.y,
      halfWidth: 0,
      halfHeight: 0,
      radius: enemy.height / 2,
      // The lower it is, the sooner it costs.
      worth: (tastes.enemy * enemy.y) / (rules.table.fairLine / 2),
      leadsTo: 'unknown',
    };
  });
  const { boss } = table;
  if (!boss || isBossVeiled(state, boss)) return foes;
  const { x, y, halfWidth, halfHeight, radius } = boss;
  const worth = isBossGuarded(state, boss) ? tastes.boss / 4 : tastes.boss;
  return [...foes, { x, y, halfWidth, halfHeight, radius, worth }];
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

export function worthOfShot(
  state: State,
  prospects: readonly Prospect[],
  x: number,
  angle: number,
): number {
  const { rules } = state;
  const ball = { x, y: restingY(state), headingX: 0, headingY: 0 };
  headUp(rules.ball, ball, angle);
  let worth = 0;
  let certainty = 1;

  for (let bounce = 0; bounce < BOUNCES; bounce++, certainty *= CERTAINTY) {
    const dx = ball.headingX * SIGHT;
    const dy = ball.headingY * SIGHT;
    const timeTo = (each: Prospect): number =>
      timeToTouch(ball, dx, dy, each, each.leadsTo ? 0 : rules.ball.radius);
    const first = cheapest(prospects, timeTo);
    const [toRail, toCeiling] = timesToEdges(state, ball);
    const time = Math.min(first ? timeTo(first) : Infinity, toRail, toCeiling, 1);
    ball.x += dx * time;
    ball.y += dy * time;
    if (ball.y > restingY(state)) break;

    if (time === toRail) ball.headingX = -ball.headingX;
    else if (time === toCeiling) ball.headingY = -ball.headingY;
    else if (first) {
      worth += first.worth * certainty;
      if (first.leadsTo === 'unknown') break;
      if (first.leadsTo) Object.assign(ball, { x: first.leadsTo.x, y: first.leadsTo.y });
      else reflect(rules.ball, ball, normalAt(ball, first));
    }
  }
  return worth;
}
