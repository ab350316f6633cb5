import { writeFile } from 'node:fs/promises';
import { type Command, Option } from 'commander';
import { BOT_SECRET, playBotRun } from '../engine/bots/bot-run.ts';
import { SKILLS, type Skill } from '../engine/bots/limits.ts';
import { DEFAULT_OPTIONS } from '../engine/game.ts';
import { encodeReplay } from '../engine/replay/file.ts';
import { MAX_PLAYERS } from '../engine/replay/replay.ts';
import { replayOf, summarise } from '../engine/run.ts';
import { findGame, GAMES } from '../games/index.ts';
import { secret, wholeNumber } from './arguments.ts';
import { printSummary } from './summary.ts';
import { explained } from './system-errors.ts';

interface BotFlags {
  readonly mode?: string;
  readonly level: number;
  readonly players: number;
  readonly skill: Skill;
  readonly seed: number;
  readonly secret: string;
  readonly out?: string;
  readonly json?: boolean;
}

async function playBot(gameId: string, flags: BotFlags): Promise<void> {
  const run = playBotRun(findGame(gameId), {
    mode: flags.mode,
    options: { level: flags.level, players: flags.players },
    limits: SKILLS[flags.skill],
    nonce: flags.seed,
    secret: flags.secret,
  });
  if (flags.out !== undefined) {
    await explained(`write ${flags.out}`, writeFile(flags.out, encodeReplay(replayOf(run))));
  }
  printSummary(summarise(run), flags.json ?? false);
}

export function addBotCommand(program: Command): void {
  const anyWholeNumber = wholeNumber(0, Number.MAX_SAFE_INTEGER);
  program
    .command('bot')
    .description('have a bot play one run to its end; the same flags give the same run')
    .argument('<game>', GAMES.map(({ id }) => id).join(', '))
    .option('--mode <mode>', "the game's mode (default: its first)")
    .option(
      '--level <number>',
      'the wave or level to start at',
      anyWholeNumber,
      DEFAULT_OPTIONS.level,
    )
    .option(
      '--players <number>',
      'how many bots play',
      wholeNumber(1, MAX_PLAYERS),
      DEFAULT_OPTIONS.players,
    )
    .addOption(
      new Option('--skill <skill>', 'how well it plays')
        .choices(Object.keys(SKILLS))
        .default('average'),
    )
    .option('--seed <number>', "the run's nonce", anyWholeNumber, 1)
    .option('--secret <hex>', "the player's secret, 32 hex digits", secret, BOT_SECRET)
    .option('--out <file>', 'write the replay to this file')
    .option('--json', 'print the summary as JSON')
    .action(playBot);
}
