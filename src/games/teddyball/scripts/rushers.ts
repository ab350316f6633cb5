/** Remakes Rush's goldens of the families that the bot seldom takes by itself, at some dangers. */
import { fileURLToPath } from 'node:url';
import { pinOf } from '../../../../goldens/catalogue.ts';
import { importBundled } from '../../../../scripts/bundle.ts';
import { writeGolden } from '../../../../scripts/write-golden.ts';
import { phaseOf, type Run } from '../../../engine/run.ts';
import type { Family } from '../rules/perks.ts';
import type { Player } from './study-run.ts';

const { start, playTable } = await importBundled<typeof import('./study-run.ts')>(
  fileURLToPath(new URL('./study-run.ts', import.meta.url)),
);

/** The highest danger has the rules of all. */
const RUSHERS: readonly [Family, number][] = [
  ['thin', 0],
  ['streak', 2],
  ['swarm', 5],
];
const SEEDS_TO_TRY = 100;

/** The first whose build has a pair. */
async function firstWin(player: Player): Promise<Run> {
  for (let seed = 1; seed <= SEEDS_TO_TRY; seed++) {
    const botRun = await start(player, seed);
    const { run } = botRun;
    while (phaseOf(run) !== 'over') playTable(botRun);
    if (run.state.won && run.state.rush.pairs.length > 0) return run;
  }
  throw new Error(`None of ${SEEDS_TO_TRY} seeds is won with ${player.favours}`);
}

for (const [favours, danger] of RUSHERS) {
  const run = await firstWin({ skill: 'expert', favours, danger, isTough: true });
  // A pinned set is released, and its goldens are never remade.
  if (pinOf(run.ruleSet)) break;
  writeGolden(`teddyball-${run.ruleSet.name}-${favours}-danger-${danger}-tough`, run);
}
