import type { Point } from '../../../engine/collision.ts';
import { type Input, isHeld } from '../../../engine/input.ts';
import { cos, signOf, sin } from '../../../engine/maths.ts';
import { TICK_SECONDS, TICKS_PER_SECOND } from '../../../engine/time.ts';
import { FIRE } from './buttons.ts';
import { emit } from './events.ts';
import type { Quill, State } from './state.ts';
import { canShoot, gainQuills, quillStateOf } from './stats.ts';

export function shoot(state: State, input: Input): void {
  const { player } = state;
  if (player.reloadTicks > 0) player.reloadTicks--;
  if (player.reloadTicks > 0) return;

  const firing = isHeld(input, FIRE);
  if (firing && canShoot(state)) {
    fireVolley(state);
    // The fraction of a tick carries over, so that every fire rate comes out exact.
    player.reloadTicks += TICKS_PER_SECOND / state.stats.fireRate;
    return;
  }

  player.reloadTicks = 0;
  if (firing && (player.previousButtons & FIRE) === 0) emit(state, 'dryFired', player);
}

export function regrowQuills(state: State): void {
  if (state.player.regenDelayTicks > 0) state.player.regenDelayTicks--;
  else gainQuills(state, state.stats.regen * quillStateOf(state).regen * TICK_SECONDS);
}

function fireVolley(state: State): void {
  const { player, stats, rules } = state;
  const damage = stats.damage * quillStateOf(state).damage;
  // The fan opens upward first, so that the odd quill of a pair is not fired into the ground.
  const upward = -signOf(cos(player.aim));

  for (let index = 0; index < stats.projectiles; index++) {
    const side = index % 2 === 1 ? upward : -upward;
    const angle = player.aim + side * Math.ceil(index / 2) * rules.quills.fanAngle;
    launchQuill(state, 'player', player, angle, damage);
  }

  player.quills = Math.max(0, player.quills - rules.quills.volleyCost);
  player.regenDelayTicks = rules.quills.regenDelayTicks;
  state.tally.volleys++;
  state.events.push({ type: 'fired', x: player.x, y: player.y, angle: player.aim });
}

/** A companion's quill is a plain one: of the player's upgrades only its damage knows. */
export function launchQuill(
  state: State,
  owner: Quill['owner'],
  from: Point,
  angle: number,
  damage: number,
): void {
  const { stats, rules } = state;
  const upgraded = owner === 'player';
  const speed = upgraded ? stats.projectileSpeed : rules.quills.speed;
  state.quills.push({
    x: from.x,
    y: from.y,
    previousX: from.x,
    previousY: from.y,
    vx: cos(angle) * speed,
    vy: sin(angle) * speed,
    owner,
    damage,
    speed,
    size: upgraded ? stats.projectileSize : 1,
    angle,
    lifeTicks: rules.quills.lifeTicks,
    pierces: upgraded ? stats.pierce : 0,
    bounces: upgraded ? stats.bounces : 0,
    struckIds: [],
  });
}
