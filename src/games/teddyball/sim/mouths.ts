/** The parts that a ball falls into: portals, ramps, scoops and locks. */
import { alongTrack, trackFrom } from '../level/layout.ts';
import { exitOf } from '../level/portals.ts';
import { boost } from './contacts.ts';
import { touch } from './damage.ts';
import { emit, report } from './events.ts';
import { head, headUp } from './heading.ts';
import { hasRoomForBall } from './queries.ts';
import { payUntilPar } from './scoring.ts';
import { addBall, putBall, readyToServe } from './serving.ts';
import type { Ball, Hold, Part, State } from './state.ts';
import { nearestAbove, openTargetsOf } from './targets.ts';

export function isOpenTo(mouth: Part, ball: Ball): boolean {
  return mouth.timer <= 0 && (mouth.kind !== 'ramp' || ball.headingY < 0);
}

export function enterMouth(state: State, ball: Ball, mouth: Part): void {
  touch(state, mouth);
  if (mouth.kind === 'portal') teleport(state, ball, mouth);
  else if (mouth.kind === 'ramp') enterRamp(state, ball, mouth);
  else if (mouth.kind === 'scoop') enterScoop(state, ball, mouth);
  else enterLock(state, ball, mouth);
}

function teleport(state: State, ball: Ball, entry: Part): void {
  const { rules, table } = state;
  const portals = table.parts.filter(({ kind }) => kind === 'portal');
  const exit = exitOf(entry, portals, table.level.portals);
  entry.timer = rules.parts.portalCooldownTicks;
  if (!exit || !hasRoomForBall(state, exit)) return;

  exit.timer = rules.parts.portalCooldownTicks;
  touch(state, exit);
  putBall(ball, exit);
  ball.teleportedAt = table.clock;
  report(state, 'teleported', exit, { from: { x: entry.x, y: entry.y }, pair: entry.pair });
}

function enterRamp(state: State, ball: Ball, ramp: Part): void {
  const { table, parts, scoring } = state.rules;
  ramp.timer = parts.ramp.restTicks;
  ball.hold = { by: 'ramp', ticksLeft: parts.ramp.rideTicks, track: trackFrom(table, ramp) };
  report(state, 'rampEntered', ramp, { points: payUntilPar(state, scoring.ramp) });
}

export function stepOnRamp(state: State, ball: Ball, hold: Extract<Hold, { by: 'ramp' }>): void {
  const { rules } = state;
  const share = 1 - Math.max(0, hold.ticksLeft) / rules.parts.ramp.rideTicks;
  const { x, y } = alongTrack(hold.track, share);
  ball.x = x;
  ball.y = y;
  if (hold.ticksLeft > 0 || !hasRoomForBall(state, ball)) return;
  // Onward and down, so that it rattles along the back of the wall.
  head(rules.ball, ball, Math.sign(x - hold.track[0].x), rules.parts.ramp.exitSlope);
  ball.hold = null;
}

function enterScoop(state: State, ball: Ball, scoop: Part): void {
  const { parts, scoring } = state.rules;
  scoop.timer = parts.scoop.holdTicks + parts.scoop.restTicks;
  ball.hold = { by: 'scoop', ticksLeft: parts.scoop.holdTicks, part: scoop };
  report(state, 'scooped', scoop, { points: payUntilPar(state, scoring.scoop) });
}

export function stepInScoop(state: State, ball: Ball, hold: Extract<Hold, { by: 'scoop' }>): void {
  const { rules, table } = state;
  ball.x = hold.part.x;
  ball.y = hold.part.y;
  if (hold.ticksLeft > 0 || !hasRoomForBall(state, ball)) return;

  const targets = openTargetsOf(table);
  const choice = targets.filter(({ kind }) => rules.parts.scoop.favourites.includes(kind));
  const target =
    nearestAbove(state, ball, table.boss ? [table.boss] : []) ??
    nearestAbove(state, ball, choice) ??
    nearestAbove(state, ball, targets);
  if (target) head(rules.ball, ball, target.x - ball.x, target.y - ball.y);
  else headUp(rules.ball, ball, ball.headingX);
  boost(state, ball, rules.parts.scoop.boost);
  ball.hold = null;
  emit(state, 'scoopFired', ball);
}

/** The ball that is served in its place keeps its heat: a lock is a reward. */
function enterLock(state: State, ball: Ball, lock: Part): void {
  const { rules } = state;
  lock.locked++;
  const points = payUntilPar(state, rules.scoring.lock);
  report(state, 'ballLocked', lock, { count: lock.locked, points });
  if (lock.locked < rules.parts.lock.balls) {
    readyToServe(state, ball);
    return;
  }

  putBall(ball, lock);
  for (let index = 0; index < lock.locked; index++) {
    const freed = index === 0 ? ball : addBall(state, lock);
    freed.rally = ball.rally;
    headUp(rules.ball, freed, (index - (lock.locked - 1) / 2) * rules.parts.lock.spread);
  }
  lock.locked = 0;
  lock.timer = rules.parts.lock.restTicks;
  emit(state, 'locksFreed', lock);
}
