import { expect, test } from 'vitest';
import { peerOf } from './peer.ts';

/** Level N costs N a minute, but for a lull at 92. */
const CAMPAIGN = Array.from({ length: 100 }, (_, index) => ({
  level: index + 1,
  widthLostPerMinute: index + 1 === 92 ? 8.4 : index + 1,
}));

test.each([
  [0, 1],
  [40.2, 40],
  [8.4, 8],
  [500, 100],
])('a level that costs %d a minute is about as hard as level %i', (measure, level) => {
  expect(peerOf(measure, CAMPAIGN)).toBe(level);
});
