import { expect, test } from 'vitest';
import { targetsOf } from './targets.ts';

/** For each level: the width that it costs a minute, and the share of tries cleared. */
function verdictOn(aim, rows) {
  const stages = Object.entries(rows).map(([stage, [cost, share]]) => ({
    stage: Number(stage),
    difficulty: { value: cost },
    survival: { value: share },
    medianSeconds: 60,
  }));
  return targetsOf({ average: { stages } }).find((target) => target.aim.includes(aim))?.isMet;
}

test.each([
  ['hardest', { 58: [40, 0.9], 59: [90, 0.1], 60: [200, 0], 61: [200, 0] }, true],
  ['hardest', { 58: [95, 0.9], 59: [90, 0.1] }, false],
  ['hardest', { 58: [40, 0], 59: [90, 0.1] }, false],
  ['hardest', { 59: [90, 0.1] }, undefined],
  ['59 and 98', { 59: [90, 0.15], 98: [90, 0] }, true],
  ['59 and 98', { 59: [90, 0.15], 98: [90, 0.25] }, false],
  ['Count', { 80: [60, 0.6], 90: [90, 0.4] }, true],
  ['Count', { 80: [60, 0.3], 90: [90, 0.4] }, false],
])('the target on "%s", with %j, is met: %s', (aim, rows, isMet) => {
  expect(verdictOn(aim, rows)).toBe(isMet);
});
