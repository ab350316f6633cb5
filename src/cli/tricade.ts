#!/usr/bin/env node
import { Command } from 'commander';
import manifest from '../../package.json' with { type: 'json' };
import { InputError } from '../engine/input-error.ts';
import { GAME_COMMANDS } from '../games/commands.ts';
import { addAdminCommand } from './admin.ts';
import { addBotCommand } from './bot.ts';
import { readUpTo } from './files.ts';
import { addLabCommand } from './lab.ts';
import { addServeCommand } from './serve.ts';
import { addVerifyCommand } from './verify.ts';

const program = new Command('tricade')
  .description('A browser arcade whose runs are a seed and its inputs.')
  .version(manifest.version)
  .configureOutput({
    // Bad input gets one line, with any suggestion on it.
    outputError: (text, write) => write(`${text.trim().replace(/\s*\n\s*/g, ' ')}\n`),
  });

addServeCommand(program);
addAdminCommand(program);
addBotCommand(program);
addVerifyCommand(program);
for (const addCommand of GAME_COMMANDS) addCommand(program, readUpTo);
addLabCommand(program);

try {
  await program.parseAsync();
} catch (error) {
  if (!(error instanceof InputError)) throw error;
  program.error(`error: ${error.message}`);
}
