/** Compares a bot that collects eggs with one that lets them hatch, seed by seed, and prints Markdown. */
import { Command } from 'commander';
import { markdownTable } from 'markdown-table';
import { wholeNumber } from '../../../cli/arguments.ts';
import { playBotRun } from '../../../engine/bots/bot-run.ts';
import { SKILLS } from '../../../engine/bots/limits.ts';
import { at } from '../../../engine/lists.ts';
import { loadRuleSet } from '../../../engine/rule-set.ts';
import { meanOf, totalOf } from '../../../lab/core/statistics.ts';
import { createEggFarmer } from '../bot/egg-farmer.ts';
import { joust } from '../game.ts';
import type { State } from '../sim/state.ts';

const { seeds, firstSeed } = new Command('npm run study-eggs --')
  .option('--seeds <count>', 'runs for each row', wholeNumber(2, 10_000), 100)
  .option('--first-seed <seed>', 'those below were used for tuning', wholeNumber(0, 2 ** 31), 5001)
  .parse()
  .opts<{ seeds: number; firstSeed: number }>();

async function play(game: typeof joust): Promise<State[]> {
  const ruleSet = await loadRuleSet(game, { mode: 'tuned' });
  return Array.from(
    { length: seeds },
    (_, index) => playBotRun(ruleSet, { limits: SKILLS.expert, nonce: firstSeed + index }).state,
  );
}

function row(style: string, runs: readonly State[]): string[] {
  const meanIn = (amountOf: (state: State) => number): number => totalOf(runs, amountOf) / seeds;
  return [
    style,
    meanIn(joust.score).toFixed(0),
    meanIn(({ tally }) => tally.wavesCleared).toFixed(1),
    meanIn(({ tally }) => tally.eggsHatched).toFixed(0),
    String(runs.filter(({ won }) => won).length),
  ];
}

const collecting = await play(joust);
const farming = await play({ ...joust, createBot: createEggFarmer });
const lead = meanOf(
  collecting.map((run, index) => joust.score(run) - joust.score(at(farming, index))),
);

console.log(
  markdownTable([
    ['The expert', 'Mean score', 'Waves cleared', 'Eggs hatched', 'Wins'],
    row('Collects eggs', collecting),
    row('Lets them hatch', farming),
  ]),
);
console.log(
  `\nCollecting leads by ${lead.value.toFixed(0)} (${lead.low.toFixed(0)} to ${lead.high.toFixed(0)}).`,
);
