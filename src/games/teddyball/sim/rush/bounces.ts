/** What perks do when a ball meets a rail, the floor or a pinball part. */
import { between } from '../../../../engine/random.ts';
import { seconds } from '../../../../engine/time.ts';
import type { Ball, Hold, Kickback, Part } from '../state.ts';
import { charmOf, sharpen, tossBall } from './charms.ts';
import { announce, callLightning, nearestTargets } from './harm.ts';
import { angleTo, fanOf, throwPellets } from './pellets.ts';
import { hasPair } from './queries.ts';
import { angleOf, serveBall } from './returns.ts';
import type { RushState } from './state.ts';
import { touchRail, tryNet } from './streak.ts';

export function afterRail(state: RushState, ball: Ball): void {
  const { rules, power } = state.rush;
  const charm = charmOf(ball);
  if (power.bankShot > 0) charm.banks = rules.gear.aim.bankedHits;
  if (hasPair(state, 'buzzSaw') && ball.headingY < 0) sharpen(state, ball, 1, 'buzzSaw');
  touchRail(state, ball);
}

export function afterFloor(state: RushState, ball: Ball, kickback: Kickback | undefined): void {
  const { rules, power } = state.rush;
  if (ball.headingY > 0) tryNet(state, ball);
  if (!kickback || power.kickers === 0) return;
  kickback.hitsToGo = power.kickers;
  announce(state, 'kickers', ball);
  if (hasPair(state, 'wizard')) sharpen(state, ball, rules.gear.pinball.wizardPierces, 'wizard');
}

export function afterPart(state: RushState, ball: Ball, part: Part): void {
  if (part.kind === 'bumper') afterBumper(state, ball, part);
  else if (part.kind === 'portal' && ball.teleportedAt === state.table.clock)
    afterPortal(state, ball);
}

function afterBumper(state: RushState, ball: Ball, bumper: Part): void {
  const { table, random } = state;
  const { rules, play, power } = state.rush;
  if (power.splitters > 0 && table.clock - play.splitAt >= seconds(power.splitters)) {
    play.splitAt = table.clock;
    const { widestAngle } = state.rules.ball;
    const place = { x: ball.x + ball.headingX, y: ball.y + ball.headingY };
    tossBall(state, place, between(random, -widestAngle, widestAngle), 'splitters');
  }

  const angles = nearestTargets(state, bumper, power.popGuns).map((each) => angleTo(bumper, each));
  throwPellets(state, { kind: 'dart', source: 'popGuns' }, bumper, angles);
  if (hasPair(state, 'pachinko')) {
    const spilled = fanOf(state, -angleOf(ball), rules.gear.pinball.pachinkoMarbles);
    throwPellets(state, { kind: 'marble', source: 'pachinko' }, ball, spilled);
  }
}

function afterPortal(state: RushState, ball: Ball): void {
  const { rules, power } = state.rush;
  if (power.battery === 0) return;
  charmOf(ball).charges = power.battery;
  announce(state, 'battery', ball);
  if (!hasPair(state, 'thunderGate')) return;
  announce(state, 'thunderGate', ball);
  callLightning(state, rules.gear.pinball.gateBolts, 'thunderGate');
}

/** The ball is in flight again, after whatever held it. */
export function afterHold(state: RushState, ball: Ball, { by }: Hold): void {
  if (by === 'paddle') serveBall(state, ball);
  else if (by === 'scoop') sharpen(state, ball, state.rush.power.cannon, 'cannon');
  else afterRamp(state, ball);
}

function afterRamp(state: RushState, ball: Ball): void {
  const { rules, power } = state.rush;
  if (power.rampKit === 0) return;
  charmOf(ball).isRamped = true;
  announce(state, 'rampKit', ball);
  if (!hasPair(state, 'wizard')) return;
  sharpen(state, ball, rules.gear.pinball.wizardPierces, 'wizard');
  for (const kickback of state.table.kickbacks) kickback.hitsToGo = 0;
}
