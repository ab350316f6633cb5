import type { Findings } from '../core/study.ts';

const REPORT_FORMAT = 1;
/** Further digits would be noise. */
const DECIMALS = 4;

function tidy(_key: string, value: unknown): unknown {
  return typeof value === 'number' ? Number(value.toFixed(DECIMALS)) : value;
}

export function jsonReport({ plan, rules, replays, ...findings }: Findings): string {
  const { game, variants, options, runs, firstSeed, levels, lastStage, trials } = plan;
  const { mode, device } = variants[0] ?? {};
  const report = {
    format: REPORT_FORMAT,
    ...{ game, mode, rules, options, device, runs, firstSeed, levels, lastStage, trials },
    ...findings,
    replays: replays.map(({ bytes: _bytes, ...replay }) => replay),
  };
  return JSON.stringify(report, tidy);
}
