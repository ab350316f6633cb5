/** What a solid part does to a ball, and the ball to it. */
import type { Point } from '../../../engine/collision.ts';
import { between } from '../../../engine/random.ts';
import { isBrick } from '../level/level.ts';
import { damagePart, touch } from './damage.ts';
import { emit, report } from './events.ts';
import { chargeKickbacks } from './floor.ts';
import { isLeaving, reflect, turn } from './heading.ts';
import { heatOf, isShielded } from './queries.ts';
import { payUntilPar } from './scoring.ts';
import type { Ball, Part, State } from './state.ts';
import { normalAt } from './sweep.ts';

export function meetSolid(state: State, ball: Ball, part: Part): void {
  const { rules, table } = state;
  const isBreakable = isBrick(part.kind) && !isShielded(table, part);
  const pierces = isBreakable && table.powers.pierce > 0;
  if (!pierces) {
    const surface = normalAt(ball, part);
    reflect(rules.ball, ball, surface);
    if (isBreakable && table.twist?.kind === 'storm') scatter(state, ball, surface);
  }

  touch(state, part);
  if (part.kind === 'bumper') bump(state, ball, part);
  else if (part.kind === 'steel') emit(state, 'steelHit', ball);
  else if (isShielded(table, part)) emit(state, 'blocked', ball);
  else {
    // Heat makes up for the health bonus, which only bricks have.
    const damage = isBreakable ? 1 + heatOf(state, ball) : 1;
    damagePart(state, part, pierces ? part.hits : damage);
    creditHit(state, ball);
  }
}

/** The ball has hurt something. */
export function creditHit(state: State, ball: Ball): void {
  const before = heatOf(state, ball);
  ball.rally++;
  ball.idleTicks = 0;
  ball.strayTicks = 0;
  const heat = heatOf(state, ball);
  if (heat > before) report(state, 'heated', ball, { heat });
  chargeKickbacks(state);
}

export function boost({ rules }: State, ball: Ball, factor: number): void {
  ball.boost = Math.min(ball.boost * factor, rules.ball.topPace);
}

function bump(state: State, ball: Ball, bumper: Part): void {
  const { rules, table } = state;
  boost(state, ball, rules.parts.bumper.boost);
  ball.bumpedAt = table.clock;
  report(state, 'bumped', bumper, { points: payUntilPar(state, rules.scoring.bumper) });
}

function scatter({ rules, random }: State, ball: Ball, surface: Point): void {
  const { headingX, headingY } = ball;
  const { scatterAngle } = rules.twists;
  turn(rules.ball, ball, between(random, -scatterAngle, scatterAngle));
  if (isLeaving(ball, surface)) return;
  ball.headingX = headingX;
  ball.headingY = headingY;
}
