/** The Frost family slows foes down, and then breaks them. */
import { distance, sweep } from '../../../../../engine/collision.ts';
import { cos, sin } from '../../../../../engine/maths.ts';
import { TICK_SECONDS } from '../../../../../engine/time.ts';
import { thaw } from '../ailments.ts';
import { showPower } from '../missiles.ts';
import type { AscentState } from '../state.ts';
import { foesWithin, hitWith, isDue } from './area.ts';

export function stepFrost(state: AscentState): void {
  const { powers, ascent } = state;
  if (powers.chill === 0) return;
  for (const enemy of state.enemies) thaw(enemy);
  if (powers.blizzard > 0) snow(state);
  if (powers.frostRay > 0 && ascent.isFiring) shineRay(state);
}

function snow(state: AscentState): void {
  const { player } = state;
  const { pulseTicks, blizzard } = state.ascent.rules.powers;
  // A shot keeps its speed for when it is out again, and is held back by the rest of this tick's way.
  const heldBack = (1 - blizzard.shotShare) * TICK_SECONDS;
  for (const shot of state.shots) {
    if (distance(shot, player) > blizzard.radius) continue;
    shot.x -= shot.vx * heldBack;
    shot.y -= shot.vy * heldBack;
  }

  if (!isDue(state, pulseTicks)) return;
  const foes = foesWithin(state, player, blizzard.radius);
  if (foes.length > 0) showPower(state, 'blizzard', player, blizzard.radius);
  for (const enemy of foes) hitWith(state, 'blizzard', enemy);
}

function shineRay(state: AscentState): void {
  const { player } = state;
  const { range, width, everyTicks } = state.ascent.rules.powers.frostRay;
  if (!isDue(state, everyTicks)) return;

  const dx = cos(player.aim) * range;
  const dy = sin(player.aim) * range;
  showPower(state, 'frostRay', player, range);
  for (const enemy of foesWithin(state, player, range)) {
    if (sweep(player, dx, dy, enemy, width / 2) !== Infinity) hitWith(state, 'frostRay', enemy);
  }
}
