import { type Input, isHeld } from '../../../engine/input.ts';
import { JUMP } from './buttons.ts';
import { emit } from './events.ts';
import { AIRBORNE, fall, feetOf } from './physics.ts';
import type { State } from './state.ts';
import { quillStateOf } from './stats.ts';

export function runningSpeed(state: State): number {
  const { ascent, stats } = state;
  const speed = stats.moveSpeed * quillStateOf(state).speed;
  return ascent?.hero.charging && ascent.stance.draw > 0
    ? speed * ascent.hero.charging.walkShare
    : speed;
}

export function airControl({ ascent, rules }: State): number {
  return ascent?.hero.gliding?.airControl ?? rules.player.airControl;
}

/** The upgrade multiplies height, which grows with the square of the speed. */
export function jumpSpeed({ rules, stats }: State): number {
  return rules.player.jumpSpeed * Math.sqrt(stats.jumpHeight);
}

export function movePlayer(state: State, input: Input): void {
  const { player, rules } = state;
  player.previousX = player.x;
  player.previousY = player.y;
  player.aim = input.aim;

  jump(state, input);
  const control = player.surface === AIRBORNE ? airControl(state) : 1;
  player.vx = input.moveX * runningSpeed(state) * control + player.knockback;
  const isSpent = Math.abs(player.knockback) < rules.player.leastKnockback;
  player.knockback = isSpent ? 0 : player.knockback * rules.player.knockbackDecay;

  const dropping = input.moveY > rules.player.dropTilt;
  const landing = fall(rules.world, state.arena.surfaces, player, dropping);
  player.landingSpeed = landing;
  if (player.surface !== AIRBORNE) player.lastSurface = player.surface;
  if (landing > 0) {
    state.events.push({ type: 'landed', x: player.x, y: feetOf(player), speed: landing });
  }
}

function jump(state: State, input: Input): void {
  const { player } = state;
  const rules = state.rules.player;
  const held = isHeld(input, JUMP);

  // Both windows count this tick as well as the ticks of allowance.
  if (held && (player.previousButtons & JUMP) === 0)
    player.jumpBufferTicks = rules.jumpBufferTicks + 1;
  if (player.surface !== AIRBORNE) player.ledgeGraceTicks = rules.ledgeGraceTicks + 1;

  if (player.jumpBufferTicks > 0 && player.ledgeGraceTicks > 0) {
    player.vy = -jumpSpeed(state);
    player.surface = AIRBORNE;
    player.jumping = true;
    player.jumpBufferTicks = 0;
    player.ledgeGraceTicks = 0;
    emit(state, 'jumped', { x: player.x, y: feetOf(player) });
  } else if (player.jumping && (player.vy >= 0 || !held)) {
    if (player.vy < 0) player.vy *= rules.earlyReleaseShare;
    player.jumping = false;
  }

  if (player.jumpBufferTicks > 0) player.jumpBufferTicks--;
  if (player.ledgeGraceTicks > 0) player.ledgeGraceTicks--;
}
