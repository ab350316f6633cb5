import { describe, expect, test } from 'vitest';
import { seedFrom } from '../../engine/hashes.ts';
import { chance, createRandom } from '../../engine/random.ts';
import { findSubject } from '../../games/subjects.ts';
import { compareRuns } from './comparison.ts';
import { curveOf } from './curve.ts';
import { wholeNumbers } from './plan.ts';

function attempt(stage, seconds, harm, cause = null) {
  return { stage, ticks: seconds * 60, harm, cause, harmBy: {}, counts: {} };
}

const runOf = (...attempts) => ({ seed: 1, score: 0, attempts });

/** Runs through 20 stages, each of which ends a run with the given chance. */
function rollRuns(name, count, failChanceAt) {
  const random = createRandom(seedFrom(name));
  return wholeNumbers(1, count).map(() => {
    const attempts = [];
    for (const stage of wholeNumbers(1, 20)) {
      const fails = chance(random, failChanceAt(stage));
      attempts.push(attempt(stage, 10, fails ? 1 : 0, fails ? 'Lava' : null));
      if (fails) break;
    }
    return runOf(...attempts);
  });
}

test('a curve counts the wins, and lists the scores in the order of the runs', () => {
  const runs = [
    { ...runOf(attempt(1, 10, 0)), score: 70, isWon: true },
    { ...runOf(attempt(1, 10, 1, 'Lava')), score: 90, isWon: false },
    { ...runOf(attempt(1, 10, 0)), score: 20, isWon: false },
  ];
  const curve = curveOf(findSubject('joust'), 'mindless', runs, false);
  expect(curve).toMatchObject({ wins: 1, scores: [70, 90, 20] });
});

function spikesOf(runs) {
  const { stages } = curveOf(findSubject('joust'), 'average', runs, false);
  return stages.filter((each) => each.isFailureSpike).map(({ stage }) => stage);
}

test('a curve counts attempts and failures, and times only the clears', () => {
  const runs = [
    runOf(attempt(1, 10, 0), attempt(2, 99, 3, 'Lava')),
    runOf(attempt(1, 20, 1), attempt(2, 40, 0), attempt(3, 5, 2, 'Knight')),
    runOf(attempt(1, 60, 2), attempt(2, 1, 1, 'Lava')),
    runOf(attempt(1, 2, 3, 'Knight')),
  ];
  expect(curveOf(findSubject('joust'), 'novice', runs, false)).toMatchObject({
    stagesCleared: { value: 1 },
    stages: [
      { stage: 1, attempts: 4, failures: 1, medianSeconds: 20, difficulty: { value: 1.5 } },
      { stage: 2, attempts: 3, failures: 2, survival: { value: 0.25 }, causes: { Lava: 2 } },
      { stage: 3, attempts: 1, failures: 1, medianSeconds: null, failChance: { value: 1 } },
    ],
  });
});

describe('spikes', () => {
  const names = wholeNumbers(1, 10).map((number) => `rolls ${number}`);

  test('a planted one is found, and nothing else', () => {
    for (const name of names) {
      expect(spikesOf(rollRuns(name, 200, (stage) => (stage === 8 ? 0.3 : 0.04)))).toEqual([8]);
    }
  });

  test('a stage that nobody clears is one, unless it is meant to be endless', () => {
    const runs = rollRuns('wall', 200, (stage) => (stage === 20 ? 1 : 0.03));
    expect(spikesOf(runs)).toEqual([20]);
    for (const each of runs.flatMap(({ attempts }) => attempts)) each.isEndless = each.stage === 20;
    expect(spikesOf(runs)).toEqual([]);
  });

  test.each([
    ['flat curve', () => 0.06],
    ['curve on which nobody fails', () => 0],
    ['steady climb', (stage) => stage / 100],
    ['step up', (stage) => (stage < 8 ? 0.02 : 0.2)],
  ])('a %s has none', (_, failChanceAt) => {
    expect(names.flatMap((name) => spikesOf(rollRuns(name, 200, failChanceAt)))).toEqual([]);
  });
});

test('a comparison is by pairs, so a steady change shows through a wide spread', () => {
  const runsOf = (harms) => harms.map((harm) => runOf(attempt(1, 10, harm)));
  const differences = compareRuns(
    findSubject('joust'),
    runsOf([1, 50, 99]),
    runsOf([0, 49, 98]),
    false,
  );
  expect(differences.find(({ id }) => id === 'openingHarm')).toMatchObject({
    before: 50,
    after: 49,
    change: { value: -1, low: -1, high: -1 },
  });
});
