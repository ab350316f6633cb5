import type { Command } from 'commander';
import { addLevelsCommand } from './teddyball/commands.ts';

/** `readUpTo` gives at most one byte past the limit, or rejects with an `InputError`. */
type AddCommand = (
  program: Command,
  readUpTo: (path: string, limit: number) => Promise<Uint8Array>,
) => void;

/** The commands that belong to one game. */
export const GAME_COMMANDS: readonly AddCommand[] = [addLevelsCommand];
