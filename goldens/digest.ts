import { createHash } from 'node:crypto';

/** Rules never change, so a part that two sets share, such as their levels, is digested once. */
const digests = new WeakMap<object, string>();

function textOf(value: unknown): string {
  if (typeof value === 'function') throw new TypeError('A rule set holds values, and no code');
  if (typeof value === 'object' && value !== null) return digestOf(value);
  if (typeof value === 'string') return JSON.stringify(value);
  return Object.is(value, -0) ? '-0' : String(value);
}

/** Covers every key and value in its order, since the order of rows decides what a roll picks. */
export function digestOf(part: object): string {
  const known = digests.get(part);
  if (known) return known;
  const fields = Object.entries(part).map(([key, value]) => `${key}:${textOf(value)}`);
  const text = Array.isArray(part) ? `[${fields}]` : `{${fields}}`;
  const digest = createHash('sha256').update(text).digest('hex');
  digests.set(part, digest);
  return digest;
}
