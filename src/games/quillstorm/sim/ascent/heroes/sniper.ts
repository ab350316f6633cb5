import { type Input, isHeld } from '../../../../../engine/input.ts';
import { lerp } from '../../../../../engine/maths.ts';
import { TICK_SECONDS, TICKS_PER_SECOND } from '../../../../../engine/time.ts';
import type { Charging } from '../../../rules/heroes.ts';
import { FIRE } from '../../buttons.ts';
import { emit } from '../../events.ts';
import { clickIfEmpty, fireVolley, isReloading } from '../../shooting.ts';
import { canShoot } from '../../stats.ts';
import type { AscentState } from '../state.ts';

export function attackByCharging(state: AscentState, charging: Charging, input: Input): void {
  const { player, stats } = state;
  const { stance } = state.ascent;
  if (isReloading(state)) return;
  player.reloadTicks = 0;

  if (!isHeld(input, FIRE) || !canShoot(state)) {
    if (stance.draw > 0) loose(state, charging);
    else clickIfEmpty(state, input);
    return;
  }

  player.regenDelayTicks = state.rules.quills.regenDelayTicks;
  if (stance.draw < 1) {
    stance.draw = Math.min(1, stance.draw + (stats.fireRate * TICK_SECONDS) / charging.drawVolleys);
    if (stance.draw === 1) emit(state, 'fullyDrawn', player);
  } else if (++stance.drawnTicks >= charging.holdTicks) {
    // So that fire which is simply held, by a thumb or an assist, still shoots.
    loose(state, charging);
  }
}

function loose(state: AscentState, charging: Charging): void {
  const { player, stats } = state;
  const { stance } = state.ascent;
  const { draw } = stance;
  stance.draw = 0;
  stance.drawnTicks = 0;
  player.reloadTicks = TICKS_PER_SECOND / stats.fireRate;
  if (!canShoot(state)) return;

  fireVolley(state, player, player.aim, {
    // The square, so that a full draw is worth more than the taps that fit in its time.
    damage: lerp(1, charging.damage, draw * draw),
    cost: lerp(1, charging.cost, draw),
    worth: lerp(1, charging.drawVolleys + 1, draw),
    speed: lerp(1, charging.speed, draw),
    size: lerp(1, charging.size, draw),
    pierce: draw === 1 ? charging.pierce : 0,
  });
}
