import { createHash } from 'node:crypto';

/** JSON has no way to write these, and would make them all null or 0. */
function keepOddNumbers(_key: string, value: unknown): unknown {
  if (typeof value === 'function') throw new TypeError('A rule set holds values, and no code');
  if (typeof value !== 'number') return value;
  if (Object.is(value, -0)) return { number: '-0' };
  return Number.isFinite(value) ? value : { number: String(value) };
}

/** Covers every key and value in its order, since the order of rows decides what a roll picks. */
export function digestOf(rules: unknown): string {
  return createHash('sha256').update(JSON.stringify(rules, keepOddNumbers)).digest('hex');
}
