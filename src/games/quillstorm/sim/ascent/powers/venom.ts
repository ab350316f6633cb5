/** The Venom family kills slowly, and from one foe to the next. */
import { removeWhere } from '../../../../../engine/lists.ts';
import { PI } from '../../../../../engine/maths.ts';
import { damageEnemy } from '../../enemy-damage.ts';
import { isVulnerable } from '../../enemy-search.ts';
import type { Enemy } from '../../state.ts';
import { poison } from '../ailments.ts';
import { launch, ofDamage, showPower } from '../missiles.ts';
import type { AscentState } from '../state.ts';
import { foesWithin, isDue } from './area.ts';

export function stepVenom(state: AscentState): void {
  const { clouds, rules } = state.ascent;
  for (const cloud of clouds) cloud.ticksLeft--;
  removeWhere(clouds, ({ ticksLeft }) => ticksLeft <= 0);
  if (state.powers.hornetNest > 0 && isDue(state, rules.powers.hornetNest.everyTicks)) {
    looseHornet(state);
  }
  if (!isDue(state, rules.powers.pulseTicks)) return;

  for (const cloud of clouds) {
    for (const enemy of foesWithin(state, cloud, cloud.radius)) {
      poison(enemy, cloud.poison, cloud.power);
    }
  }
  for (const enemy of state.enemies.filter(isVulnerable)) if (enemy.poison > 0) dose(state, enemy);
}

function dose(state: AscentState, enemy: Enemy): void {
  const { doseShare, leastDose } = state.ascent.rules.powers.venom;
  const amount = Math.min(enemy.poison, Math.max(leastDose, enemy.poison * doseShare));
  // It is still poisoned as this kills it.
  damageEnemy(state, enemy, amount, false, enemy.poisonCredit);
  enemy.poison -= amount;
}

function looseHornet(state: AscentState): void {
  if (!state.enemies.some(isVulnerable)) return;
  const damage = ofDamage(state, state.powers.hornetNest);
  launch(state, { missile: 'hornet', power: 'hornetNest', damage }, state.player, -PI / 2);
  showPower(state, 'hornetNest', state.player);
}
