import type { Command } from 'commander';
import { decodeReplay, MAX_REPLAY_BYTES } from '../engine/replay/file.ts';
import { playWhole } from '../engine/replay/playback.ts';
import { loadRuleSet } from '../engine/rule-set.ts';
import { summarise } from '../engine/run.ts';
import { findGame } from '../games/games.ts';
import { readUpTo } from './files.ts';
import { printSummary } from './summary.ts';

async function verify(path: string, { json = false }: { readonly json?: boolean }): Promise<void> {
  const replay = decodeReplay(await readUpTo(path, MAX_REPLAY_BYTES));
  const ruleSet = await loadRuleSet(findGame(replay.setup.game), replay.setup);
  printSummary(summarise(playWhole(ruleSet, replay)), json);
}

export function addVerifyCommand(program: Command): void {
  program
    .command('verify')
    .description('play a replay again and print its summary')
    .argument('<file>', 'the replay')
    .option('--json', 'print the summary as JSON')
    .action(verify);
}
