import { expect, test } from 'vitest';
import { curveOf } from '../../../lab/core/curve.ts';
import { QUILLSTORM } from '../subject.ts';

function attempt(stage, cause, counts) {
  return { stage, ticks: 3600, harm: 0, cause, isEndless: false, harmBy: {}, counts };
}

const bossFight = (act, seconds) => attempt(act * 5, null, { act, bossOpen: seconds * 60 });
const lostIn = (act, score = 100) => ({
  score,
  isWon: false,
  attempts: [attempt(act * 5 - 1, 'Spitter', { act })],
});
const won = (score = 1000) => ({
  score,
  isWon: true,
  attempts: [bossFight(1, 30), bossFight(2, 40), bossFight(3, 50), bossFight(4, 80)],
});

function findings(runsBySkill, played) {
  const curves = Object.entries(runsBySkill).map(([skill, runs]) => [
    skill,
    curveOf(QUILLSTORM, skill, runs, false),
  ]);
  const targets = QUILLSTORM.targetsOf(Object.fromEntries(curves), { options: {}, ...played });
  return targets.map(({ found, isMet }) => [found, isMet]);
}

const ASCENT = { mode: 'ascent', rules: 'ascent-1' };

test('Ascent is judged by its wins, its losses by act, its bosses and the mindless script', () => {
  const runs = {
    mindless: [lostIn(1, 100), lostIn(2, 500)],
    average: [won(), won(), lostIn(1), lostIn(2), lostIn(2), lostIn(4)],
    expert: [won(), won(), lostIn(4)],
  };
  expect(findings(runs, ASCENT)).toEqual([
    ['0 of 2', true],
    ['2 of 6', true],
    ['2 of 3', true],
    ['25%, 50%, 0%, 25%', false],
    ['30 s, 40 s, 50 s, 80 s', false],
    ['500 against 1000', false],
  ]);
  expect(findings(runs, { ...ASCENT, options: { danger: 10 } })).toEqual([['2 of 3', false]]);
  expect(findings(runs, { ...ASCENT, options: { danger: 4 } })).toEqual([]);
});

test('the second standard rule set may have six minutes of swarm, and the first five', () => {
  const novice = [
    { score: 1, isWon: false, attempts: [attempt(21, 'Spitter', { swarm: 330 * 60 })] },
  ];
  expect(findings({ novice }, { mode: 'standard', rules: 'standard-2' })).toEqual([
    ['330 s at most', true],
  ]);
  expect(findings({ novice }, { mode: 'standard', rules: 'standard-1' })).toEqual([
    ['330 s at most', false],
  ]);
});
