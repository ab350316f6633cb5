import type { State } from './state.ts';

export function fingerprint({ random, score, number, paddle, table, rush }: State): number[] {
  const numbers = [...random.words, score, number, paddle.x, paddle.width, table.clock];
  for (const { x, y } of table.balls) numbers.push(x, y);
  for (const { x, y, health } of table.enemies) numbers.push(x, y, health);
  numbers.push(
    table.motionClock,
    table.parts.reduce((sum, { hits }) => sum + hits, 0),
  );
  if (table.boss) numbers.push(table.boss.x, table.boss.y, table.boss.phase, table.boss.hits);
  if (rush) numbers.push(rush.spent, rush.play.streak, rush.play.pellets.length);
  return numbers;
}
