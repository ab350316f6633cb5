import { type Input, isHeld } from '../../../../../engine/input.ts';
import type { Gliding } from '../../../rules/heroes.ts';
import { JUMP } from '../../buttons.ts';
import { emit } from '../../events.ts';
import { AIRBORNE } from '../../physics.ts';
import { jumpSpeed } from '../../player-movement.ts';
import type { AscentState } from '../state.ts';

/** Before the tick's ordinary movement. */
export function useWings(state: AscentState, gliding: Gliding, input: Input): void {
  const { player } = state;
  const { stance } = state.ascent;
  const isAloft = player.surface === AIRBORNE;
  const isHolding = isHeld(input, JUMP);
  if (!isAloft) stance.flaps = 0;

  const isPressed = isHolding && (player.previousButtons & JUMP) === 0;
  if (isAloft && isPressed && player.ledgeGraceTicks === 0 && stance.flaps < gliding.flaps) {
    stance.flaps++;
    player.vy = -jumpSpeed(state);
    player.jumping = true;
    emit(state, 'flapped', player);
  }

  stance.isGliding = isAloft && isHolding && player.vy > 0;
  if (stance.isGliding) player.vy = Math.min(player.vy, gliding.fallSpeed);
}
