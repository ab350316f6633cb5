import type { Rules } from './index.ts';

const MORE_LIVES = 4;

/** The assist: more lives to start with, and as much more room for them. */
export function toughened(rules: Rules): Rules {
  const { start, max } = rules.lives;
  const lives = { ...rules.lives, start: start + MORE_LIVES, max: max && max + MORE_LIVES };
  return { ...rules, lives };
}
