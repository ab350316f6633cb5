import type { Point } from '../../../../engine/collision.ts';
import type { CloudRow, PowerId } from '../../rules/powers.ts';
import { ofDamage, showPower } from './missiles.ts';
import type { AscentState } from './state.ts';

/** The power's figure is the cloud's poison. */
export function addCloud(state: AscentState, power: PowerId, row: CloudRow, { x, y }: Point): void {
  const { clouds, rules } = state.ascent;
  const { radius, lifeTicks } = row;
  const poison = ofDamage(state, state.powers[power]);
  clouds.push({ x, y, power, radius, poison, ticksLeft: lifeTicks });
  if (clouds.length > rules.powers.venom.mostClouds) clouds.shift();
  showPower(state, power, { x, y }, radius);
}
