/** What an attack does at each of its marks when the wind-up ends. */
import { eitherSide, type Random } from '../../../../engine/random.ts';
import type { Attack } from '../../rules/attacks.ts';
import { addEnemy } from '../enemies.ts';
import { build } from '../parts.ts';
import { roomForEnemies } from '../queries.ts';
import type { Boss, Mark, State } from '../state.ts';
import { warnOfSpell } from '../twists.ts';
import { shoot } from './hazards.ts';
import { blinkTo } from './movement.ts';

export function strike(state: State, boss: Boss, attack: Attack, mark: Mark, random: Random): void {
  const { rules, table } = state;
  switch (attack.type) {
    case 'volley':
      shoot(state, attack, mark.from, mark);
      break;
    case 'beams': {
      const { look, width, drains } = attack;
      table.beams.push({ look, x: mark.x, width, drains, ticksLeft: rules.bossFight.beamTicks });
      break;
    }
    case 'build':
    case 'rewind':
      if (mark.piece) build(state, mark.piece);
      break;
    case 'summon':
      if (rules.compat.attacksNeverFizzle || roomForEnemies(state) > 0) {
        addEnemy(state, attack.enemy, mark, random);
      }
      break;
    case 'blaze':
      boss.fires.push({ x: mark.x, width: attack.width, ticksLeft: attack.ticks });
      break;
    case 'clutch':
      boss.eggs.push({ x: mark.x, y: mark.y, clutch: attack, ticksLeft: attack.hatchTicks });
      break;
    case 'blink':
      blinkTo(state, boss, mark);
      break;
    case 'spell':
      if (rules.compat.attacksNeverFizzle) break; // It began with the wind-up.
      if (table.twist?.stage === 'calm') warnOfSpell(state, table.twist);
      break;
    case 'force':
      boss.force = { move: attack, side: eitherSide(random), ticksLeft: attack.ticks };
      break;
  }
}
