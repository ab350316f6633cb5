import { Argument, type Command, InvalidArgumentError } from 'commander';
import type { AdminFlags, TaskName } from './admin-tasks.ts';
import { databaseOption } from './server-options.ts';

/** A run's link will do as well as its id. */
function id(text: string): string {
  const digits = /(?:^|\/)([0-9a-f]{32})$/i.exec(text.trim())?.[1];
  if (digits) return digits.toLowerCase();
  throw new InvalidArgumentError('An id is 32 hex digits.');
}

export function addAdminCommand(program: Command): void {
  const admin = program
    .command('admin')
    .description('look after the boards, also while servers are running')
    .addOption(databaseOption())
    .option('--json', 'print the result as JSON')
    .configureHelp({ showGlobalOptions: true });

  function addTask(name: TaskName, argument: Argument, description: string): void {
    admin
      .command(name)
      .description(description)
      .addArgument(argument)
      .action(async (value: string = '') => {
        // Loaded here, so that the other commands start without the database's drivers.
        const { perform } = await import('./admin-tasks.ts');
        await perform(name, value, admin.opts<AdminFlags>());
      });
  }

  const player = new Argument('<player>', "the player's id").argParser(id);
  const run = new Argument('<run>', "the run's id or link").argParser(id);
  addTask('players', new Argument('[name]', 'a part of their name'), "list players' ids");
  addTask('runs', player, "list a player's runs, the latest first");
  addTask('remove', run, 'take a run off the boards');
  addTask('restore', run, 'put a removed run back');
  addTask('ban', player, "hide a player's runs and refuse new ones");
  addTask('unban', player, "lift a ban, and show the player's runs again");
  addTask('backup', new Argument('<file>', 'a new file'), 'copy the database');
}
