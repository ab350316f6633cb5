/** What the studies of a mode's balance have in common. */
import { medianOf } from '../src/lab/core/statistics.ts';

export type Row = (string | number)[];

/** It gives a table, whose first row is its head. `resultsOf` plays one run for each of the seeds. */
export type Study<Player, Result> = (
  resultsOf: (player: Player) => Promise<Result[]>,
  seeds: readonly number[],
) => Promise<Row[]>;

interface Outcome {
  readonly isWon: boolean;
}

export function winsIn<Result extends Outcome>(results: readonly Result[]): Result[] {
  return results.filter(({ isWon }) => isWon);
}

export function percent(share: number): string {
  return Number.isNaN(share) ? '–' : `${Math.round(share * 100)}%`;
}

export function winRate(results: readonly Outcome[]): string {
  return percent(winsIn(results).length / results.length);
}

export function median(values: number[], unit = 1, maximumFractionDigits = 0): string {
  const middle = medianOf(values);
  return middle === null ? '–' : (middle / unit).toLocaleString('en', { maximumFractionDigits });
}

/** One column for each way of playing the expert. */
export function comparison<Player, Result extends Outcome>(
  title: string,
  players: readonly [string | number, Player][],
): Study<Player, Result> {
  return async (resultsOf): Promise<Row[]> => {
    const rates: Row = ['The expert’s wins'];
    for (const [, player] of players) rates.push(winRate(await resultsOf(player)));
    return [[title, ...players.map(([name]) => name)], rates];
  };
}
