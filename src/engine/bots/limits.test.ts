import { describe, expect, test } from 'vitest';
import { seedFrom } from '../hashes.ts';
import { createRandom } from '../random.ts';
import { createEyes } from './eyes.ts';
import { Hands } from './hands.ts';
import { SKILLS } from './limits.ts';

const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;
const deviation = (values) =>
  Math.sqrt(mean(values.map((value) => value ** 2)) - mean(values) ** 2);
const inMs = (ticks) => (ticks * 1000) / 60;

describe.each([
  ['novice', 400, 70, 5, 10],
  ['average', 290, 45, 8, 5],
  ['expert', 200, 25, 10, 2],
])('the %s', (skill, reactionMs, timingErrorMs, pressesPerSecond, aimErrorDegrees) => {
  const newHands = () => new Hands(SKILLS[skill], createRandom(seedFrom(skill)));

  test(`answers a light in ${reactionMs} ms, give or take ${timingErrorMs}`, () => {
    const eyes = createEyes(SKILLS[skill], (lit) => lit);
    const hands = newHands();
    const delays = [];
    let wasPressed = false;
    for (let tick = 0; tick < 120_000; tick++) {
      const sinceLit = (tick % 120) - 60;
      hands.reachFor({
        moveX: 0,
        moveY: 0,
        buttons: Number(eyes(sinceLit >= 0)?.observation ?? 0),
      });
      const isPressed = hands.act(0).buttons === 1;
      if (isPressed && !wasPressed) delays.push(inMs(sinceLit));
      wasPressed = isPressed;
    }
    expect(Math.abs(mean(delays) - reactionMs)).toBeLessThan(inMs(1));
    expect(Math.abs(deviation(delays) / timingErrorMs - 1)).toBeLessThan(0.1);
  });

  test(`presses at most ${pressesPerSecond} keys a second`, () => {
    const hands = newHands();
    let presses = 0;
    let moveX = 0;
    for (let tick = 0; tick < 6000; tick++) {
      hands.reachFor({ moveX: moveX > 0 ? -1 : 1, moveY: 0, buttons: 0 });
      const input = hands.act(0);
      if (input.moveX !== moveX) presses++;
      moveX = input.moveX;
    }
    expect(presses / 100).toBeLessThanOrEqual(pressesPerSecond + 0.01);
    expect(presses / 100).toBeGreaterThan(pressesPerSecond * 0.7);
  });

  test('taps for one tick at a time, and no faster than it presses', () => {
    const hands = newHands();
    const ticks = Array.from({ length: 6000 }, () => {
      hands.reachFor(hands.held, 1);
      return hands.act(0).buttons;
    }).join('');
    expect(ticks).not.toContain('11');
    const tapsPerSecond = ticks.replaceAll('0', '').length / 100;
    expect(tapsPerSecond).toBeLessThanOrEqual(pressesPerSecond + 0.01);
    expect(tapsPerSecond).toBeGreaterThan(pressesPerSecond * 0.7);
  });

  test(`aims with a deviation of ${aimErrorDegrees}°`, () => {
    const hands = newHands();
    const errors = Array.from({ length: 60_000 }, () => (hands.act(0).aim * 180) / Math.PI);
    expect(deviation(errors) / aimErrorDegrees).toBeCloseTo(1, 1);
  });
});
