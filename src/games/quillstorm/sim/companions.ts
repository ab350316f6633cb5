import { distance, type Point } from '../../../engine/collision.ts';
import { atan2, clamp, lerp, signOf } from '../../../engine/maths.ts';
import { TICKS_PER_SECOND } from '../../../engine/time.ts';
import { nearestTarget } from './enemy-search.ts';
import { emit } from './events.ts';
import type { Credit } from './ledger.ts';
import { feetOf, groundBelow } from './physics.ts';
import { launchQuill } from './quill-launch.ts';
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
      dazedTicks: 0,
      pounceTicks: 0,
    });
  }
}

export function stepCompanions(state: State): void {
  state.companions.forEach((companion, index) => {
    follow(state, companion, postOf(state, companion) ?? placeInFormation(state, index));
    if (companion.reloadTicks > 0) companion.reloadTicks--;
    if (companion.dazedTicks > 0) companion.dazedTicks--;
    else if (companion.reloadTicks === 0 && companionShoots(state, companion, 'companions')) {
      companion.reloadTicks = state.rules.companions.shotTicks;
    }
  });
}

/** A brood that is dug in keeps to the ground where it is. */
function postOf({ ascent, arena, player, rules }: State, companion: Companion): Point | undefined {
  const leash = ascent?.hero.brooding?.leash;
  if (!leash || !ascent.stance.isDugIn || distance(companion, player) > leash) return undefined;
  return { x: companion.x, y: groundBelow(arena.surfaces, companion) - rules.companions.radius };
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
  companion.previousX = companion.x;
  companion.previousY = companion.y;
  companion.x = lerp(companion.x, place.x, rules.companions.followShare);
  companion.y = lerp(companion.y, place.y, rules.companions.followShare);
  companion.vx = (companion.x - companion.previousX) * TICKS_PER_SECOND;
  companion.vy = (companion.y - companion.previousY) * TICKS_PER_SECOND;
}

/** At the nearest foe. Returns whether there was one. */
export function companionShoots(state: State, companion: Companion, credit: Credit): boolean {
  const target = nearestTarget(state.enemies, companion, state.rules.companions.range);
  if (!target) return false;

  const { mimic } = state.powers;
  const angle = atan2(target.y - companion.y, target.x - companion.x);
  const damage = companionDamage(state) * (1 + mimic / 100);
  const quill = launchQuill(state, mimic > 0 ? 'player' : 'companion', companion, angle, damage);
  quill.credit = credit;
  quill.boost = 1 + mimic / 100;
  companion.facing = signOf(target.x - companion.x);
  emit(state, 'companionFired', companion);
  return true;
}
