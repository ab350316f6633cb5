import { type Attempt, addTo, isCleared, type RunRecord } from '../../engine/subject/records.ts';
import type { Gauge, Subject, Target } from '../../engine/subject/subject.ts';
import { minutes, TICKS_PER_SECOND } from '../../engine/time.ts';
import { formatFigure } from '../../lab/core/figures.ts';
import { medianOf, totalOf } from '../../lab/core/statistics.ts';
import { isDownToReserve } from './bot/aiming.ts';
import { quillstorm } from './game.ts';
import { BOSS_NAMES } from './lab/boss-names.ts';
import { UPGRADE_CHOICES } from './lab/trials.ts';
import type { Rules } from './rules/index.ts';
import { isBoss, rowOf } from './rules/roles.ts';
import { isSwarm } from './sim/scaling.ts';
import type { State } from './sim/state.ts';
import { canShoot } from './sim/stats.ts';

const LEAST_EXPERT_SWARM_SHARE = 0.2;
const LONGEST_SWARM_SECONDS = minutes(5) / TICKS_PER_SECOND;
const MOST_EMPTY_SHARE = 0.35;

function watch(state: State, attempt: Attempt): void {
  const { counts } = attempt;
  for (const event of state.events) {
    if (event.type === 'hurt') attempt.harm += event.amount;
    if (event.type === 'chose') addTo(counts, 'picks', 1);
  }
  if (state.offer || state.wave.stage !== 'fighting') return;

  attempt.ticks++;
  attempt.isEndless = isSwarm(state.rules, attempt.stage);
  if (attempt.isEndless) counts.swarm = attempt.ticks;
  if (state.enemies.length === 0) return;
  addTo(counts, 'fighting', 1);
  if (!canShoot(state)) addTo(counts, 'empty', 1);
  if (isDownToReserve(state)) addTo(counts, 'low', 1);
  for (const { kind, row } of state.enemies) if (isBoss(row)) addTo(counts, kind, 1);
}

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

/** The bot holds its fire before it is empty, so the first of these alone would flatter the game. */
const AMMO_GAUGES = [
  shareOfFighting('empty', 'Fighting time out of ammo'),
  shareOfFighting('low', 'Fighting time out of ammo or down to the last quills'),
];

const RUN_GAUGES: readonly Gauge<readonly RunRecord[]>[] = [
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
];

export const QUILLSTORM: Subject<Rules, State> = {
  game: quillstorm,
  title: 'Quillstorm',
  stageNoun: 'wave',
  harmTitle: 'Health lost',
  difficulty: { title: 'Health lost a wave', per: 'attempt' },
  stageGauges: [...AMMO_GAUGES, ...Object.entries(BOSS_NAMES).map(bossFight)],
  runGauges: RUN_GAUGES,
  choices: UPGRADE_CHOICES,

  watch,
  hasCleared: ({ wave }: State): boolean => wave.stage !== 'fighting',
  causeOfLoss: ({ rules, death }: State): string | null =>
    death && `${rowOf(rules, death.by).name} (${death.attack})`,

  targetsOf(curves): Target[] {
    const targets: Target[] = [];
    if (curves.expert) {
      const share = curves.expert.gauges.swarmShare ?? 0;
      targets.push({
        aim: 'The expert reaches the swarm in at least one run in five',
        found: formatFigure(share, 'share'),
        isMet: share >= LEAST_EXPERT_SWARM_SHARE,
      });
    }
    const stays = Object.values(curves).map(({ gauges }) => gauges.longestSwarmSeconds ?? 0);
    targets.push({
      aim: 'No bot survives five minutes of the swarm',
      found: `${formatFigure(Math.max(...stays), 'seconds')} at most`,
      isMet: Math.max(...stays) < LONGEST_SWARM_SECONDS,
    });
    if (curves.average) {
      const share = curves.average.gauges.emptyShare ?? 0;
      targets.push({
        aim: 'The average bot is out of ammo for under 35% of its fighting time',
        found: formatFigure(share, 'share'),
        isMet: share < MOST_EMPTY_SHARE,
      });
    }
    return targets;
  },
};
