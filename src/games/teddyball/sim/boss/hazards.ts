/** What a boss's attacks leave on the table: shots, beams and forces. */
import { distanceToBox, rememberPlace } from '../../../../engine/collision.ts';
import { removeWhere } from '../../../../engine/lists.ts';
import { emit } from '../events.ts';
import { veer } from '../heading.ts';
import { paddleBox, strikePaddle } from '../paddle.ts';
import { bossPhaseOf } from '../queries.ts';
import type { Beam, Boss, Shot, State } from '../state.ts';

export function stepHazards(state: State, boss: Boss): void {
  const { shots, beams } = state.table;
  if (shots.length > 0) removeWhere(shots, (shot) => !flyOn(state, shot));
  if (beams.length > 0) removeWhere(beams, (beam) => !burnOn(state, boss, beam));
  bendBalls(state, boss);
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
  const { rules, paddle } = state;
  const touches = Math.abs(paddle.x - beam.x) * 2 < paddle.width + beam.width;
  if (touches && strikePaddle(state, rules.bossFight.harm, 'boss')) {
    boss.hits = Math.min(boss.hits + beam.drains, bossPhaseOf(boss).hits);
  }
  return --beam.ticksLeft > 0;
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
