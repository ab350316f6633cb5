import { expect, test } from 'vitest';
import { cleanName } from './name.ts';
import { endOfWeek, weekOf } from './week.ts';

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
  '李明',
  '민수',
  'ゆき',
  'リー',
  'ジョン・スミス',
  '迈克尔·乔丹',
  'Gal·la',
  'علی\u200cرضا',
  'ශ්\u200dරී ලංකා',
  'བསྟན་འཛིན',
  'Nguyễn',
  'ಕೋಂಡ',
  'abệ\u0301',
  'कि'.repeat(20),
])('%j is a name', (name) => {
  expect(cleanName(name)).toBe(name);
});

test.each([
  [' ab ', 'has 2'],
  ['a'.repeat(21), 'has 21'],
  ['<b>Ada', '"<"'],
  ["O'Neil", '"\'"'],
  ['Ada\tL', 'an invisible character (U+0009)'],
  ['Ada🙂', '"🙂"'],
  ['\u3164\u3164\u3164', 'an invisible character (U+3164)'],
  ['\u0301abc', 'a mark with no letter (U+0301)'],
  ['李', '2 to 20 characters, and this one has 1'],
  ['李a', 'has 2'],
  ['Ad\u200ca', 'an invisible character (U+200C)'],
  ['علی\u200c', 'an invisible character (U+200C)'],
  ['علی\u200c\u200cرضا', 'an invisible character (U+200C)'],
  ['Ada\u202e', 'an invisible character (U+202E)'],
  ['Ada・Bob', '"・"'],
  ['・・・', '"・"'],
  [`Ada${'\u0301'.repeat(4)}`, '3 marks at most'],
  ['علی\u064e\u064e\u200d\u064e\u064e', '3 marks at most'],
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
  expect(endOfWeek(Date.parse('2026-12-21T00:00Z'))).toBe(Date.parse('2026-12-28T00:00Z'));
});
