import { eitherSide, type Random } from '../../../../engine/random.ts';
import { TICK_SECONDS } from '../../../../engine/time.ts';
import type { AscentState } from '../ascent/state.ts';
import { emit } from '../events.ts';
import { keepInside } from '../physics.ts';
import type { State } from '../state.ts';
import { sendAcross } from './patterns.ts';
import type { Gust } from './state.ts';

export function raiseGust(state: AscentState, random: Random): void {
  state.ascent.gust = { side: eitherSide(random), ticks: 0 };
  emit(state, 'gustMarked', state.player);
}

/** The sideways speed at which the wind carries the player now. */
export function windSpeed({ ascent }: State): number {
  if (!ascent?.gust) return 0;
  const { warningTicks, speed } = ascent.rules.threats.hazards.wind;
  return ascent.gust.ticks >= warningTicks ? ascent.gust.side * speed : 0;
}

export function blow(state: AscentState, gust: Gust): void {
  const { ascent, player, rules } = state;
  const { warningTicks, gustTicks, tumbleweed, tumbleweedTicks } =
    ascent.rules.threats.hazards.wind;
  const blown = ++gust.ticks - warningTicks;
  if (blown >= gustTicks) ascent.gust = null;
  if (blown < 0 || blown >= gustTicks) return;

  player.x += windSpeed(state) * TICK_SECONDS;
  keepInside(rules.world, player);
  if (blown % tumbleweedTicks === 0) sendAcross(state, 'wind', tumbleweed, gust.side);
}
