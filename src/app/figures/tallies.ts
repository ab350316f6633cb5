/** The sums behind the charts. */
import type { RunNote } from '../data/past-run.ts';
import type { Facts } from './facts.ts';

/** A run, with its facts once they have been read. */
export interface Played extends Pick<RunNote, 'id' | 'rules' | 'score' | 'stage' | 'at'> {
  readonly facts?: Facts;
}

export interface StageCount {
  readonly stage: number;
  readonly lost: number;
  readonly won: number;
}

export interface PickCount {
  readonly id: string;
  /** The runs that held it, and how many of them were good ones. */
  readonly held: number;
  readonly good: number;
}

export function isWon({ facts }: Played): boolean {
  return facts?.isWon === true;
}

function countOf<Key>(keys: readonly Key[]): Map<Key, number> {
  const counts = new Map<Key, number>();
  for (const key of keys) counts.set(key, (counts.get(key) ?? 0) + 1);
  return counts;
}

/** Only those at which a run has ended, in order. */
export function endsByStage(runs: readonly Played[]): StageCount[] {
  const wins = countOf(runs.filter(isWon).map(({ stage }) => stage));
  return [...countOf(runs.map(({ stage }) => stage))]
    .sort(([a], [b]) => a - b)
    .map(([stage, all]) => ({
      stage,
      lost: all - (wins.get(stage) ?? 0),
      won: wins.get(stage) ?? 0,
    }));
}

/** Where the most runs were lost. Of two such stages, the later. */
export function hardestStage(ends: readonly StageCount[]): StageCount | undefined {
  return ends
    .filter(({ lost }) => lost > 0)
    .sort((a, b) => b.lost - a.lost || b.stage - a.stage)[0];
}

/** By name, the commonest first. */
export function causesOf(
  runs: readonly Played[],
  nameOf: (cause: string) => string,
): [name: string, count: number][] {
  const names = runs.flatMap(({ facts }) => (facts?.cause ? nameOf(facts.cause) : []));
  return [...countOf(names)].sort(([, a], [, b]) => b - a);
}

/** The wins, or until there is one, the quarter of the runs that went furthest. */
export function goodRuns(runs: readonly Played[]): Played[] {
  if (runs.some(isWon)) return runs.filter(isWon);
  const read = runs.filter(({ facts }) => facts);
  return read
    .sort((a, b) => b.stage - a.stage || b.score - a.score)
    .slice(0, Math.ceil(read.length / 4));
}

/** Those that the most good runs held come first; then those that other runs held least, and the higher levels. */
export function picksOf(runs: readonly Played[], good: readonly Played[]): PickCount[] {
  const partsOf = (some: readonly Played[]): Facts['build'] =>
    some.flatMap(({ facts }) => facts?.build ?? []);
  const held = countOf(partsOf(runs).map(({ id }) => id));
  const levels = countOf(partsOf(good).flatMap(({ id, level }) => Array<string>(level).fill(id)));
  const levelsOf = ({ id }: PickCount): number => levels.get(id) ?? 0;
  return [...countOf(partsOf(good).map(({ id }) => id))]
    .map(([id, count]) => ({ id, good: count, held: held.get(id) ?? count }))
    .sort((a, b) => b.good - a.good || a.held - b.held || levelsOf(b) - levelsOf(a));
}
