/** A mode that is played a level at a time, in which each clear unlocks the next level. */
import type { ComponentChildren } from 'preact';

export interface LevelResult {
  readonly level: number;
  readonly ticks: number;
  /** Whether each of the game's stars was earned. */
  readonly stars: readonly boolean[];
}

/** One result for each level that has been cleared. */
export type Progress = readonly LevelResult[];

export interface LevelBest {
  readonly score: number;
  readonly isOfEarlierRules: boolean;
}

export interface MapProps<Rules> {
  /** Those of the campaign's new runs. */
  readonly rules: Rules;
  readonly progress: Progress;
  /** The level to point at first. */
  readonly level: number;
  /** The player's best score on a level: under these rules, or else under earlier ones. */
  readonly bestAt: (level: number) => LevelBest | undefined;
  readonly play: (level: number) => void;
  readonly showBoard: (level: number) => void;
  readonly close: () => void;
}

export interface Campaign<State = unknown, Rules = unknown> {
  readonly mode: string;
  /** What each star is for. */
  readonly starNames: readonly string[];
  /** As soon as the level is cleared, even if the run goes on. */
  resultOf(state: State): LevelResult | undefined;
  loadMap(): Promise<{ WorldMap(props: MapProps<Rules>): ComponentChildren }>;
}

export function resultAt(progress: Progress, level: number): LevelResult | undefined {
  return progress.find((result) => result.level === level);
}

export function isUnlocked(progress: Progress, level: number): boolean {
  return level === 1 || progress.some((result) => result.level >= level - 1);
}

/** With all of them cleared, the last. */
export function firstUncleared(progress: Progress, lastLevel: number): number {
  let level = 1;
  while (level < lastLevel && resultAt(progress, level)) level++;
  return level;
}

export function countStars(progress: Progress): number {
  return progress.flatMap(({ stars }) => stars).filter(Boolean).length;
}

/** A star once earned stays earned, as the quickest time does. */
export function withResult(progress: Progress, result: LevelResult): Progress {
  const before = resultAt(progress, result.level) ?? result;
  const best = {
    level: result.level,
    ticks: Math.min(before.ticks, result.ticks),
    stars: result.stars.map((earned, star) => earned || before.stars[star] === true),
  };
  return [...progress.filter((other) => other !== before), best].sort((a, b) => a.level - b.level);
}
