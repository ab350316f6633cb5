import { expect, test } from 'vitest';
import { cleanName } from './name.ts';
import { weekOf } from './week.ts';

test.each([
  ['  Ada 99\n', 'Ada 99'],
  ['Zoe\u0308', 'Zoë'],
  ['山田\u3000太郎', '山田 太郎'],
  ['राम', 'राम'],
  ['محمد ٣', 'محمد ٣'],
  ['𠮷'.repeat(20), '𠮷'.repeat(20)],
])('the name %j is kept as %j', (typed, kept) => {
  expect(cleanName(typed)).toBe(kept);
});

test.each([
  [' ab ', 'has 2'],
  ['a'.repeat(21), 'has 21'],
  ['<b>Ada', '"<"'],
  ["O'Neil", '"\'"'],
  ['Ada\tL', '"\\t"'],
  ['Ada🙂', '"🙂"'],
  ['\u3164\u3164\u3164', 'only letters'],
  ['\u0301abc', 'only letters'],
])('the name %j is refused', (typed, cause) => {
  expect(() => cleanName(typed)).toThrow(cause);
});

test('the week turns on Monday at 00:00 UTC', () => {
  const [monday, sunday, next] = [
    '2026-12-21T00:00Z',
    '2026-12-27T23:59:59.999Z',
    '2026-12-28T00:00Z',
  ].map((time) => weekOf(Date.parse(time)));
  expect([sunday - monday, next - monday]).toEqual([0, 1]);
});
