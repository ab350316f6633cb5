/** What a boss's attacks leave on the table: shots, beams, fires, eggs and forces. */
import {
  distance,
  distanceToBox,
  type Point,
  rememberPlace,
} from '../../../../engine/collision.ts';
import { allowFractions } from '../../../../engine/fractions.ts';
import { removeWhere } from '../../../../engine/lists.ts';
import type { Volley } from '../../rules/attacks.ts';
import { emit, report } from '../events.ts';
import { veer } from '../heading.ts';
import { paddleBox, strikePaddle } from '../paddle.ts';
import { bossPhaseOf, isPaddleOn } from '../queries.ts';
import { payUntilPar } from '../scoring.ts';
import type { Beam, Boss, Egg, Fire, Shot, State } from '../state.ts';

export function stepHazards(state: State, boss: Boss): void {
  const { shots, beams } = state.table;
  if (shots.length > 0) removeWhere(shots, (shot) => !flyOn(state, shot));
  if (beams.length > 0) removeWhere(beams, (beam) => !burnOn(state, boss, beam));
  if (boss.fires.length > 0) removeWhere(boss.fires, (fire) => !blazeOn(state, fire));
  if (boss.eggs.length > 0) removeWhere(boss.eggs, (egg) => !broodOn(state, egg));
  bendBalls(state, boss);
}

export function shoot(
  { table }: State,
  { look, speed }: Pick<Volley, 'look' | 'speed'>,
  from: Point,
  to: Point,
): void {
  const { x, y } = from;
  const scale = speed / distance(from, to);
  const vx = (to.x - x) * scale;
  const vy = (to.y - y) * scale;
  table.shots.push(allowFractions({ look, x, y, previousX: x, previousY: y, vx, vy }));
}

/** Returns whether the shot is still flying. */
function flyOn(state: State, shot: Shot): boolean {
  const { bossFight, table } = state.rules;
  rememberPlace(shot);
  shot.x += shot.vx;
  shot.y += shot.vy;
  const hits = distanceToBox(shot, paddleBox(state)) <= bossFight.shotRadius;
  if (!hits && shot.y < table.floor) return true;
  if (hits) strikePaddle(state, bossFight.harm, 'boss');
  emit(state, 'shotSpent', shot);
  return false;
}

/** Returns whether the beam is still burning. */
function burnOn(state: State, boss: Boss, beam: Beam): boolean {
  if (isPaddleOn(state, beam) && strikePaddle(state, state.rules.bossFight.harm, 'boss')) {
    boss.hits = Math.min(boss.hits + beam.drains, bossPhaseOf(boss).hits);
  }
  return --beam.ticksLeft > 0;
}

/** Returns whether the fire is still burning. */
function blazeOn(state: State, fire: Fire): boolean {
  if (isPaddleOn(state, fire)) strikePaddle(state, state.rules.bossFight.harm, 'boss');
  return --fire.ticksLeft > 0;
}

/** A ball or a bolt goes through an egg that it smashes. Returns whether the egg is still there. */
function broodOn(state: State, egg: Egg): boolean {
  const { rules, table, paddle } = state;
  const { radius, diveSpeed } = egg.clutch;
  const isSmashed =
    table.balls.some((ball) => !ball.hold && distance(ball, egg) < radius + rules.ball.radius) ||
    table.bolts.some((bolt) => distance(bolt, egg) < radius);
  if (isSmashed) {
    report(state, 'eggSmashed', egg, { points: payUntilPar(state, rules.scoring.bossHit) });
    return false;
  }
  if (--egg.ticksLeft > 0) return true;
  shoot(state, { look: 'firebird', speed: diveSpeed }, egg, paddle);
  emit(state, 'eggHatched', egg);
  return false;
}

function bendBalls({ rules, table }: State, boss: Boss): void {
  const { force } = boss;
  if (!force) return;
  if (--force.ticksLeft <= 0) boss.force = null;

  const { kind, rate } = force.move;
  for (const ball of table.balls) {
    if (ball.hold || ball.y > rules.table.fairLine) continue;
    const side = kind === 'gust' ? force.side : Math.sign(ball.x - boss.x);
    veer(rules.ball, ball, rules.bossFight.forceLean * side, Math.sign(ball.headingY), rate);
  }
}
