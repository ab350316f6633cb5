/** The curve that Teddyball's levels are tuned to. */

import type { Skill } from '../../../engine/bots/limits.ts';
import type { Curve, StageFigures } from '../../../engine/subject/curve.ts';
import type { Target } from '../../../engine/subject/subject.ts';
import { formatFigure } from '../../../lab/core/figures.ts';

/** The campaign that these targets were set for. */
const WORLD_COUNT = 10;
const LEVELS_PER_WORLD = 10;

const LEAST_CORRELATION = 0.85;
const CLEAR_SECONDS = { least: 30, most: 180, mostForBoss: 300 };
const ONE_IN_FIVE = 0.2;
const FOUR_IN_FIVE = 0.8;
const HARDEST_OF_THEIR_WORLDS = [59, 89, 98];
const NEAR_IMPOSSIBLE = [59, 98];
const COUNT_LEVEL = 80;
const TITAN_LEVEL = 90;

function isBossLevel(stage: number): boolean {
  return stage % LEVELS_PER_WORLD === 0;
}

function figuresOf(curve: Curve | undefined, level: number): StageFigures | undefined {
  return curve?.stages.find(({ stage }) => stage === level);
}

/** No target at all if none of the levels that it concerns was played. */
function forEachLevel(
  aim: string,
  levels: readonly StageFigures[],
  isMet: (level: StageFigures) => boolean,
): Target[] {
  if (levels.length === 0) return [];
  const missed = levels.filter((level) => !isMet(level)).map(({ stage }) => stage);
  const found = missed.length > 0 ? `not in ${missed.join(', ')}` : `in all ${levels.length}`;
  return [{ aim, found, isMet: missed.length === 0 }];
}

function rising({ stages, rankCorrelation }: Curve): Target[] {
  if (stages.length < WORLD_COUNT * LEVELS_PER_WORLD) return [];
  return [
    {
      aim: `For the average bot, difficulty rises with the level (rank correlation at least ${LEAST_CORRELATION})`,
      found: formatFigure(rankCorrelation, 'count'),
      isMet: (rankCorrelation ?? 0) >= LEAST_CORRELATION,
    },
  ];
}

function gentleOpenings(average: Curve): Target[] {
  const bossBefore = ({ stage }: StageFigures): StageFigures | undefined =>
    isBossLevel(stage - 1) ? figuresOf(average, stage - 1) : undefined;
  return forEachLevel(
    'For the average bot, each world opens easier than the boss before it',
    average.stages.filter(bossBefore),
    (level) => level.difficulty.value < (bossBefore(level)?.difficulty.value ?? 0),
  );
}

function worldOf(stage: number): number {
  return Math.ceil(stage / LEVELS_PER_WORLD);
}

function isHarder(level: StageFigures, other: StageFigures): boolean {
  return (
    level.difficulty.value > other.difficulty.value && level.survival.value <= other.survival.value
  );
}

function peaks({ stages }: Curve): Target[] {
  const rivalsOf = ({ stage }: StageFigures): StageFigures[] =>
    stages.filter(
      (other) =>
        worldOf(other.stage) === worldOf(stage) &&
        other.stage !== stage &&
        !isBossLevel(other.stage),
    );
  return [
    ...forEachLevel(
      `For the average bot, levels ${HARDEST_OF_THEIR_WORLDS.join(', ')} are the hardest of their worlds, the boss aside`,
      stages.filter(
        (level) => HARDEST_OF_THEIR_WORLDS.includes(level.stage) && rivalsOf(level).length > 0,
      ),
      (level) => rivalsOf(level).every((other) => isHarder(level, other)),
    ),
    ...forEachLevel(
      `The average bot clears levels ${NEAR_IMPOSSIBLE.join(' and ')} one time in five at most`,
      stages.filter(({ stage }) => NEAR_IMPOSSIBLE.includes(stage)),
      ({ survival }) => survival.value <= ONE_IN_FIVE,
    ),
  ];
}

function bossesInOrder(average: Curve): Target[] {
  const [count, titan] = [COUNT_LEVEL, TITAN_LEVEL].map((level) => figuresOf(average, level));
  if (!count || !titan) return [];
  const [less, more] = [count, titan].map(({ difficulty }) =>
    formatFigure(difficulty.value, 'count'),
  );
  return [
    {
      aim: 'For the average bot, the Count is easier than the Thunder Titan',
      found: `${less} and ${more} px a minute`,
      isMet: isHarder(titan, count),
    },
  ];
}

function clearTimes(average: Curve, expert: Curve | undefined): Target[] {
  const { least, most, mostForBoss } = CLEAR_SECONDS;
  return forEachLevel(
    `Median clears take ${least}–${most} s, or up to ${mostForBoss} s for a boss (the expert's, where the average bot clears under one in five)`,
    average.stages.flatMap((level) =>
      level.survival.value >= ONE_IN_FIVE ? level : (figuresOf(expert, level.stage) ?? []),
    ),
    ({ stage, medianSeconds }) =>
      medianSeconds !== null &&
      medianSeconds >= least &&
      medianSeconds <= (isBossLevel(stage) ? mostForBoss : most),
  );
}

export function targetsOf({ novice, average, expert }: Partial<Record<Skill, Curve>>): Target[] {
  return [
    ...(average
      ? [
          ...rising(average),
          ...gentleOpenings(average),
          ...peaks(average),
          ...bossesInOrder(average),
          ...clearTimes(average, expert),
        ]
      : []),
    ...forEachLevel(
      'The novice clears each level of world 1 at least four times in five',
      novice?.stages.filter(({ stage }) => stage <= LEVELS_PER_WORLD) ?? [],
      ({ survival }) => survival.value >= FOUR_IN_FIVE,
    ),
    ...forEachLevel(
      'The expert clears each level at least one time in five',
      expert?.stages ?? [],
      ({ survival }) => survival.value >= ONE_IN_FIVE,
    ),
  ];
}
