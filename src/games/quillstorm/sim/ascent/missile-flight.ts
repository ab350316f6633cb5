import { distance } from '../../../../engine/collision.ts';
import { atan2, length } from '../../../../engine/maths.ts';
import { TICK_SECONDS } from '../../../../engine/time.ts';
import type { MissileRow } from '../../rules/powers.ts';
import { nearestTarget } from '../enemy-search.ts';
import { emit } from '../events.ts';
import { turnTo, turnToward } from '../physics.ts';
import type { Quill } from '../state.ts';
import { gainQuills } from '../stats.ts';
import type { AscentState } from './state.ts';

/** Sets its course for this tick. It then flies and strikes as any quill does. */
export function steerMissile(state: AscentState, quill: Quill, missile: MissileRow): void {
  const { gravity, turnRate, homeAfterTicks } = missile;
  if (gravity) {
    quill.vy += gravity * TICK_SECONDS;
    quill.speed = Math.max(1, length(quill.vx, quill.vy));
    quill.angle = atan2(quill.vy, quill.vx);
  }
  if (turnRate) hunt(state, quill, turnRate * TICK_SECONDS);
  if (homeAfterTicks === undefined) return;

  const age = missile.lifeTicks - quill.lifeTicks;
  // What it cut on the way out it cuts again on the way back.
  if (age === homeAfterTicks) quill.struckIds.length = 0;
  if (age >= homeAfterTicks) comeHome(state, quill);
}

function hunt({ enemies }: AscentState, quill: Quill, limit: number): void {
  const target = nearestTarget(enemies, quill, Infinity, quill.struckIds);
  if (target) turnToward(quill, target, limit);
}

function comeHome(state: AscentState, quill: Quill): void {
  const { player } = state;
  turnTo(quill, atan2(player.y - quill.y, player.x - quill.x));
  if (distance(quill, player) > player.width / 2 + quill.speed * TICK_SECONDS) return;

  quill.lifeTicks = 0;
  if (quill.credit === 'recall') gainQuills(state, state.powers.cleanCatch / 100);
  emit(state, 'caught', player);
}
