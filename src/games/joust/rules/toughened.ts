import type { Rules } from './index.ts';

/** The assist: more lives to start with, and as much more room for them. */
export function toughened(rules: Rules): Rules {
  const { start, max } = rules.lives;
  const { extraLifeCount } = rules.tough;
  const lives = { ...rules.lives, start: start + extraLifeCount, max: max && max + extraLifeCount };
  return { ...rules, lives };
}
