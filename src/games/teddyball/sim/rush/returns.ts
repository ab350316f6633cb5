/** What perks do when a ball leaves the paddle. */
import type { Box, Point } from '../../../../engine/collision.ts';
import { atan2 } from '../../../../engine/maths.ts';
import type { Ball } from '../state.ts';
import { charmOf, sharpen, tossBall } from './charms.ts';
import { announce, strikeLine } from './harm.ts';
import { fanOf, throwPellets } from './pellets.ts';
import { hasPair, isDue, mirrorOf, thinnessOf } from './queries.ts';
import type { RushState, Source } from './state.ts';
import { growStreak } from './streak.ts';

export function angleOf({ headingX, headingY }: Ball): number {
  return atan2(headingX, -headingY);
}

export function serveBall(state: RushState, ball: Ball): void {
  // One that was caught or locked has flown before, and so has a charm.
  const isNew = ball.charm === null;
  charmOf(ball).isAimed = true;
  if (!isNew || state.rush.power.twins === 0) return;
  state.table.shields = Math.min(state.table.shields + 1, state.rules.powerUps.maxShields);

  // They fan out toward the middle, where the serve has the most room.
  const { spread } = state.rush.rules.gear;
  const angle = angleOf(ball);
  for (let twin = 1; twin <= state.rush.power.twins; twin++) {
    tossBall(state, ball, angle - (angle > 0 ? 1 : -1) * twin * 2 * spread, 'twins');
  }
}

/** `bat` is the paddle or its mirror. */
export function returnBall(state: RushState, ball: Ball, bat: Pick<Box, 'x' | 'width'>): void {
  const { rules, play, power } = state.rush;
  const charm = Object.assign(charmOf(ball), { isAimed: true, pierces: 0, isRamped: false });
  const isMirror = bat !== state.paddle;
  const share = Math.abs(ball.x - bat.x) / (bat.width / 2);
  const count = ++play.returns;

  growStreak(state, 1, ball);
  if (share >= rules.gear.aim.edgeFrom) sharpen(state, ball, power.razorEdge, 'razorEdge');
  curve(state, ball, isMirror ? -state.paddle.vx : state.paddle.vx);
  if (isDue(count, power.cherryBomb)) arm(state, ball, 'cherryBomb');
  else if (charm.spin !== 0 && hasPair(state, 'comet')) arm(state, ball, 'comet');

  if (share <= rules.gear.aim.sweetUpTo || (isMirror && hasPair(state, 'hallOfMirrors'))) {
    throwDarts(state, ball);
  }
  if (isDue(count, power.juggler)) toss(state, ball);
  throwSplinters(state, ball);
  if (isDue(count, power.skewer)) skewer(state);
}

function curve(state: RushState, ball: Ball, speed: number): void {
  const { rules, power } = state.rush;
  const isCurved = power.curveball > 0 && Math.abs(speed) >= rules.gear.aim.curveFrom;
  charmOf(ball).spin = isCurved ? Math.sign(speed) : 0;
  if (isCurved) announce(state, 'curveball', ball);
}

function arm(state: RushState, ball: Ball, source: Source): void {
  charmOf(ball).bomb = source;
  announce(state, source, ball);
}

function throwDarts(state: RushState, ball: Ball): void {
  const angles = fanOf(state, 0, state.rush.power.sweetSpot);
  throwPellets(state, { kind: 'dart', source: 'sweetSpot' }, ball, angles);
  if (!mirrorOf(state) || !hasPair(state, 'hallOfMirrors')) return;
  const opposite: Point = { x: state.rules.table.width - ball.x, y: ball.y };
  throwPellets(state, { kind: 'dart', source: 'hallOfMirrors' }, opposite, angles);
}

function toss(state: RushState, ball: Ball): void {
  const angle = angleOf(ball);
  const aside = (angle > 0 ? -2 : 2) * state.rush.rules.gear.spread;
  tossBall(state, ball, angle + aside, 'juggler');
}

function throwSplinters(state: RushState, ball: Ball): void {
  const { rules, power } = state.rush;
  if (power.splinters === 0) return;
  const count = Math.floor(thinnessOf(state) / rules.gear.thin.perSplinter);
  const splinter = { kind: 'splinter', source: 'splinters', damage: power.splinters } as const;
  throwPellets(state, splinter, ball, fanOf(state, angleOf(ball), count));
}

function skewer(state: RushState): void {
  const { x, y, width } = state.paddle;
  const damage = 1 + Math.floor(thinnessOf(state) / state.rush.rules.gear.thin.perSkewer);
  if (!hasPair(state, 'knitting')) {
    strikeLine(state, { x, y }, 'column', damage, 'skewer');
    return;
  }
  strikeLine(state, { x: x - width / 2, y }, 'column', damage, 'skewer');
  strikeLine(state, { x: x + width / 2, y }, 'column', damage, 'knitting');
}
