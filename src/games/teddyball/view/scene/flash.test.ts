import { expect, test, vi } from 'vitest';
import { Flash } from './flash.ts';

test('a flash asked for on every frame lights at most three times in any second', () => {
  vi.useFakeTimers();
  const flash = new Flash();
  const litAt = [];
  let before = 0;
  for (let frame = 0; frame < 600; frame++) {
    vi.advanceTimersByTime(1000 / 60);
    flash.fire('#ffffff', 0.3);
    const brightness = flash.advance(1 / 60);
    if (brightness > before) litAt.push(frame);
    before = brightness;
  }

  expect(litAt.length).toBeGreaterThan(10);
  for (const start of litAt) {
    expect(litAt.filter((frame) => frame >= start && frame <= start + 60).length).toBeLessThan(4);
  }
});
