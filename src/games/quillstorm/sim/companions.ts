import { type Point, rememberPlace } from '../../../engine/collision.ts';
import { atan2, clamp, lerp, signOf } from '../../../engine/maths.ts';
import { TICKS_PER_SECOND } from '../../../engine/time.ts';
import { nearestTarget } from './enemy-search.ts';
import { emit } from './events.ts';
import { feetOf } from './physics.ts';
import { launchQuill } from './shooting.ts';
import type { Companion, State } from './state.ts';
import { companionDamage } from './stats.ts';

export function musterCompanions(state: State): void {
  const { companions, player, rules } = state;
  while (companions.length < state.stats.companions) {
    companions.push({
      x: player.x,
      y: player.y,
      previousX: player.x,
      previousY: player.y,
      vx: 0,
      vy: 0,
      reloadTicks: companions.length * rules.companions.staggerTicks,
      facing: 1,
    });
  }
}

export function stepCompanions(state: State): void {
  state.companions.forEach((companion, index) => {
    follow(state, companion, placeInFormation(state, index));
    if (companion.reloadTicks > 0) companion.reloadTicks--;
    if (companion.reloadTicks === 0) shootNearest(state, companion);
  });
}

/** A line at the player's feet, filled to the left and right in turn. */
function placeInFormation({ player, rules }: State, index: number): Point {
  const { spacing, radius } = rules.companions;
  const side = index % 2 === 0 ? -1 : 1;
  const offset = player.width / 2 + (Math.floor(index / 2) + 1) * spacing;
  return {
    x: clamp(player.x + side * offset, radius, rules.world.width - radius),
    y: feetOf(player) - radius,
  };
}

function follow({ rules }: State, companion: Companion, place: Point): void {
  rememberPlace(companion);
  companion.x = lerp(companion.x, place.x, rules.companions.followShare);
  companion.y = lerp(companion.y, place.y, rules.companions.followShare);
  companion.vx = (companion.x - companion.previousX) * TICKS_PER_SECOND;
  companion.vy = (companion.y - companion.previousY) * TICKS_PER_SECOND;
}

function shootNearest(state: State, companion: Companion): void {
  const { range, shotTicks } = state.rules.companions;
  const target = nearestTarget(state.enemies, companion, range);
  if (!target) return;

  const angle = atan2(target.y - companion.y, target.x - companion.x);
  launchQuill(state, 'companion', companion, angle, companionDamage(state));
  companion.reloadTicks = shotTicks;
  companion.facing = signOf(target.x - companion.x);
  emit(state, 'companionFired', companion);
}
