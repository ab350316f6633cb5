import { createReadStream } from 'node:fs';
import { buffer } from 'node:stream/consumers';
import type { Command } from 'commander';
import { decodeReplay, MAX_REPLAY_BYTES } from '../engine/replay/file.ts';
import { playWhole } from '../engine/replay/playback.ts';
import { summarise } from '../engine/run.ts';
import { findGame } from '../games/index.ts';
import { printSummary } from './summary.ts';
import { explained } from './system-errors.ts';

async function verify(path: string, { json = false }: { readonly json?: boolean }): Promise<void> {
  // One byte past the limit is enough to refuse a file of any size.
  const bytes = await explained(
    `read ${path}`,
    buffer(createReadStream(path, { end: MAX_REPLAY_BYTES })),
  );
  const replay = decodeReplay(bytes);
  printSummary(summarise(playWhole(findGame(replay.setup.game), replay)), json);
}

export function addVerifyCommand(program: Command): void {
  program
    .command('verify')
    .description('play a replay again and print its summary')
    .argument('<file>', 'the replay')
    .option('--json', 'print the summary as JSON')
    .action(verify);
}
