/** What an attack does at each of its marks when the wind-up ends. */
import { distance } from '../../../../engine/collision.ts';
import { allowFractions } from '../../../../engine/fractions.ts';
import { eitherSide, type Random } from '../../../../engine/random.ts';
import type { Attack, Volley } from '../../rules/attacks.ts';
import { addEnemy } from '../enemies.ts';
import { build } from '../parts.ts';
import type { Boss, Mark, State } from '../state.ts';
import { warnOfSpell } from '../twists.ts';
import { blinkTo } from './movement.ts';

function shoot({ table }: State, { look, speed }: Volley, mark: Mark): void {
  const { x, y } = mark.from;
  const scale = speed / distance(mark.from, mark);
  const vx = (mark.x - x) * scale;
  const vy = (mark.y - y) * scale;
  table.shots.push(allowFractions({ look, x, y, previousX: x, previousY: y, vx, vy }));
}

export function strike(state: State, boss: Boss, attack: Attack, mark: Mark, random: Random): void {
  const { rules, table } = state;
  switch (attack.type) {
    case 'volley':
      shoot(state, attack, mark);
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
      if (table.enemies.length < table.difficulty.maxEnemies + rules.parts.spawner.extraEnemies) {
        addEnemy(state, attack.enemy, mark, random);
      }
      break;
    case 'blink':
      blinkTo(state, boss, mark);
      break;
    case 'spell':
      if (table.twist?.stage === 'calm') warnOfSpell(state, table.twist);
      break;
    case 'force':
      boss.force = { move: attack, side: eitherSide(random), ticksLeft: attack.ticks };
      break;
  }
}
