/** The lab's own figures for Quillstorm, from what `watch` in subject.ts counts. */
import { type Attempt, isCleared, type RunRecord } from '../../../engine/subject/records.ts';
import type { Gauge } from '../../../engine/subject/subject.ts';
import { TICKS_PER_SECOND } from '../../../engine/time.ts';
import { medianOf, totalOf } from '../../../lab/core/statistics.ts';
import { BOSS_NAMES } from './boss-names.ts';

function countIn(attempts: readonly Attempt[], name: string): number {
  return totalOf(attempts, ({ counts }) => counts[name] ?? 0);
}

function secondsIn(attempts: readonly Attempt[], name: string): number[] {
  return attempts.flatMap(({ counts }) => (counts[name] ? [counts[name] / TICKS_PER_SECOND] : []));
}

function attemptsOf(runs: readonly RunRecord[]): Attempt[] {
  return runs.flatMap(({ attempts }) => attempts);
}

function shareOfFighting(id: string, title: string): Gauge<readonly Attempt[]> {
  return {
    id: `${id}Share`,
    title,
    unit: 'share',
    read: (attempts) => countIn(attempts, id) / Math.max(1, countIn(attempts, 'fighting')),
  };
}

function bossFight([kind, name]: [string, string]): Gauge<readonly Attempt[]> {
  return {
    id: `${kind}Seconds`,
    title: `Median time to beat the ${name}`,
    unit: 'seconds',
    read: (attempts) => medianOf(secondsIn(attempts.filter(isCleared), kind)),
  };
}

/** They are the same for all rule sets, to compare them by, and null outside Ascent. */
export const ACTS: readonly number[] = [1, 2, 3, 4];

function lossesInAct(act: number): Gauge<readonly RunRecord[]> {
  function read(runs: readonly RunRecord[]): number | null {
    const ends = runs.flatMap(({ isWon, attempts }) =>
      isWon ? [] : (attempts.at(-1)?.counts.act ?? []),
    );
    return ends.length > 0 ? ends.filter((end) => end === act).length / ends.length : null;
  }
  return {
    id: `act${act}LossShare`,
    title: `Lost runs that ended in act ${act}`,
    unit: 'share',
    read,
  };
}

function bossOfAct(act: number): Gauge<readonly RunRecord[]> {
  const isBeaten = (attempt: Attempt): boolean => attempt.counts.act === act && isCleared(attempt);
  return {
    id: `act${act}BossSeconds`,
    title: `Median time for which act ${act}'s boss could be hurt`,
    unit: 'seconds',
    read: (runs) => medianOf(secondsIn(attemptsOf(runs).filter(isBeaten), 'bossOpen')),
  };
}

function secondsToSummit({ attempts }: RunRecord): number {
  return totalOf(attempts, ({ isEndless, ticks }) => (isEndless ? 0 : ticks)) / TICKS_PER_SECOND;
}

/** The bot holds its fire before it is empty, so the first of these alone would flatter the game. */
const AMMO_GAUGES = [
  shareOfFighting('empty', 'Fighting time out of ammo'),
  shareOfFighting('low', 'Fighting time out of ammo or down to the last quills'),
];

export const RUN_GAUGES: readonly Gauge<readonly RunRecord[]>[] = [
  {
    id: 'swarmShare',
    title: 'Reached the swarm',
    unit: 'share',
    read: (runs) => secondsIn(attemptsOf(runs), 'swarm').length / runs.length,
  },
  {
    id: 'medianSwarmSeconds',
    title: 'Median time in the swarm',
    unit: 'seconds',
    read: (runs) => medianOf(secondsIn(attemptsOf(runs), 'swarm')),
  },
  {
    id: 'longestSwarmSeconds',
    title: 'Longest time in the swarm',
    unit: 'seconds',
    read: (runs) => secondsIn(attemptsOf(runs), 'swarm').sort((a, b) => b - a)[0] ?? null,
  },
  ...AMMO_GAUGES.map((gauge) => ({
    ...gauge,
    read: (runs: readonly RunRecord[]) => gauge.read(attemptsOf(runs)),
  })),
  {
    id: 'medianPicks',
    title: 'Median picks a run',
    unit: 'count',
    read: (runs) => medianOf(runs.map(({ attempts }) => countIn(attempts, 'picks'))),
  },
  {
    id: 'medianWinSeconds',
    title: 'Median fighting time of a win',
    unit: 'seconds',
    read: (runs) => medianOf(runs.filter(({ isWon }) => isWon).map(secondsToSummit)),
  },
  ...ACTS.map(lossesInAct),
  ...ACTS.map(bossOfAct),
];

export const STAGE_GAUGES: readonly Gauge<readonly Attempt[]>[] = [
  ...AMMO_GAUGES,
  ...Object.entries(BOSS_NAMES).map(bossFight),
];
