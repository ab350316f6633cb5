import { signOf } from '../../../../engine/maths.ts';
import { between, chance } from '../../../../engine/random.ts';
import type { Enemy, State } from '../state.ts';
import { highestPerch } from './bearings.ts';

/** Takes no notice of the players. Every kind does this while it has no prey. */
export function wander({ rules, random }: State, enemy: Enemy): void {
  const { tactics, world } = rules;
  if (chance(random, tactics.turnChance)) enemy.facing = signOf(-enemy.facing);
  if (chance(random, tactics.newHeightChance)) {
    enemy.wantedY = between(random, highestPerch(rules), world.lavaY);
  }
}
