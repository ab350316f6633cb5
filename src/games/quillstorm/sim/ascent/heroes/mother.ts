import { distance, type Point } from '../../../../../engine/collision.ts';
import { type Input, isHeld } from '../../../../../engine/input.ts';
import { at, cheapest } from '../../../../../engine/lists.ts';
import { atan2, signOf, wrapAngle } from '../../../../../engine/maths.ts';
import { TICKS_PER_SECOND } from '../../../../../engine/time.ts';
import type { Brooding } from '../../../rules/heroes.ts';
import { FIRE } from '../../buttons.ts';
import { isSolid, isVulnerable } from '../../enemy-search.ts';
import { emit } from '../../events.ts';
import { clickIfEmpty, fireVolley, isReloading } from '../../shooting.ts';
import type { Enemy } from '../../state.ts';
import { canShoot } from '../../stats.ts';
import { isWithin } from '../powers/area.ts';
import type { AscentState } from '../state.ts';

export function attackByBrood(state: AscentState, brooding: Brooding, input: Input): void {
  const { player, stats } = state;
  const { stance } = state.ascent;
  stance.isDugIn = isHeld(input, FIRE);
  dazeTouched(state, brooding);
  if (isReloading(state)) return;

  const able = state.companions.filter(({ dazedTicks }) => dazedTicks === 0);
  if (!stance.isDugIn || !canShoot(state) || able.length === 0) {
    player.reloadTicks = 0;
    clickIfEmpty(state, input);
    return;
  }

  const young = at(able, stance.broodTurn++ % able.length);
  const target = pointedAt(state, brooding);
  if (target) young.facing = signOf(target.x - young.x);
  fireVolley(state, young, target ? aimAhead(state, young, target) : player.aim);
  // Each that is dazed misses its turns.
  const share = able.length / state.companions.length;
  player.reloadTicks += TICKS_PER_SECOND / (stats.fireRate * share);
}

/** The nearest foe that her aim is on. */
export function pointedAt({ player, enemies }: AscentState, brooding: Brooding): Enemy | undefined {
  return cheapest(enemies, (enemy) => {
    const off = wrapAngle(atan2(enemy.y - player.y, enemy.x - player.x) - player.aim);
    const isOn = isVulnerable(enemy) && Math.abs(off) <= brooding.pointAngle;
    return isOn ? distance(enemy, player) : Infinity;
  });
}

function aimAhead({ stats }: AscentState, from: Point, target: Enemy): number {
  const flight = distance(from, target) / stats.projectileSpeed;
  return atan2(target.y - from.y, target.x + target.vx * flight - from.x);
}

function dazeTouched(state: AscentState, { dazeTicks }: Brooding): void {
  const { radius } = state.rules.companions;
  for (const young of state.companions) {
    if (young.dazedTicks > 0 || young.pounceTicks > 0) continue;
    const { x, y } = young;
    if (!state.enemies.some((foe) => isWithin(foe, x, y, radius) && isSolid(foe))) continue;
    young.dazedTicks = dazeTicks;
    emit(state, 'dazed', young);
  }
}
