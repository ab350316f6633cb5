import { expect, test } from 'vitest';
import { readMended } from '../../../kit/mended-link.ts';
import { decodeLink, encodeLink } from './link.ts';

const texts = Array.from({ length: 2000 }, (_, number) => `name: Level ${number}\n111\n`);
const endingIn = (end) => texts.find((text) => encodeLink(text).endsWith(end));

test.each(['.', ')', ').', ',', '!', '%22', '%3E', '%E3%80%82', '_', '?from=chat'])(
  'a link opens with %s after it',
  (added) => {
    expect(readMended(encodeLink(texts[0]) + added, decodeLink)).toBe(texts[0]);
  },
);

test.each(['_', '-'])('a link opens with its final %s trimmed', (end) => {
  const text = endingIn(end);
  expect(readMended(`${encodeLink(text).slice(0, -1)}.`, decodeLink)).toBe(text);
});

test('a link that has lost more is still damaged', () => {
  expect(() => readMended(encodeLink(texts[0]).slice(0, -5), decodeLink)).toThrow('cut short');
});
