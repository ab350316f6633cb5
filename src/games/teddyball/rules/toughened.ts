import type { EnemyRules } from './enemies.ts';
import type { Rules } from './index.ts';

/** The paddle's width is whole pixels. */
function halved(cost: number): number {
  return Math.floor(cost / 2);
}

function gentler(enemy: EnemyRules): EnemyRules {
  return { ...enemy, harm: halved(enemy.harm) };
}

/** The assist: lost balls, enemies and bosses cost half as much of the paddle. */
export function toughened(rules: Rules): Rules {
  const { paddle, enemies, bossFight } = rules;
  return {
    ...rules,
    paddle: { ...paddle, lostBallCost: halved(paddle.lostBallCost) },
    enemies: {
      slime: gentler(enemies.slime),
      bat: gentler(enemies.bat),
      ghost: gentler(enemies.ghost),
      miniBoss: gentler(enemies.miniBoss),
    },
    bossFight: { ...bossFight, harm: halved(bossFight.harm) },
  };
}
