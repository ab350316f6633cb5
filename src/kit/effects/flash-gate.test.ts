import { afterEach, expect, test } from 'vitest';
import { comfort, FULL_STRENGTH } from '../comfort.ts';
import { FlashGate } from './flash-gate.ts';
import { Shake } from './shake.ts';

afterEach(() => {
  comfort.value = FULL_STRENGTH;
});

test('of a flash asked for every millisecond, at most three come in any second', () => {
  const gate = new FlashGate();
  const lit = Array.from({ length: 5000 }, (_, ms) => ms).filter((ms) => gate.admit(ms) > 0);
  expect(lit.length).toBeGreaterThan(5);
  for (const [index, ms] of lit.slice(3).entries()) expect(ms - lit[index]).toBeGreaterThan(1000);
});

test.each([0, 0.5, 1])('flashes and shake follow a setting of %d', (share) => {
  comfort.value = { ...FULL_STRENGTH, flashes: share, shake: share };
  const shake = new Shake();
  shake.jolt(10);
  expect(shake.advance(0).y).toBe(10 * share);
  expect(new FlashGate().admit(0)).toBe(share);
});
