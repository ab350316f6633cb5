/** What all tactics share: the heights that an enemy keeps between, and the way to its prey. */
import { signOf } from '../../../../engine/maths.ts';
import type { Rules } from '../../rules/index.ts';
import type { Enemy, Player, State } from '../state.ts';
import { offsetAcross } from '../wrap.ts';

export function highestPerch({ world, flight, tactics }: Rules): number {
  const flapRise = (flight.flapPower * flight.flapPower) / (2 * flight.gravity);
  return world.ceilingY + tactics.headroom + flight.height / 2 + flapRise;
}

/** An enemy that wants this height runs along the ground. */
export function lowestPerch({ world, flight }: Rules): number {
  return world.groundY - flight.height / 2;
}

export function headFor(state: State, enemy: Enemy, prey: Player): void {
  const { world, tactics } = state.rules;
  const offset = offsetAcross(world, enemy.x, prey.x);
  if (Math.abs(offset) > tactics.overshoot && !isScreened(state, enemy, prey)) {
    enemy.facing = signOf(offset);
  }
}

/** With a shelf between it and its prey, a hunter flies straight on until it is past the end. */
export function isScreened({ rules, arena }: State, enemy: Enemy, prey: Player): boolean {
  return arena.ledges.some(
    (ledge) =>
      (ledge.y - enemy.y) * (ledge.y - prey.y) < 0 &&
      Math.abs(offsetAcross(rules.world, enemy.x, ledge.x)) * 2 < ledge.width + enemy.width,
  );
}
