import type { Command } from 'commander';
import { InputError } from '../engine/input-error.ts';
import { checkLevel } from '../games/teddyball/level/check.ts';
import { MAX_LEVEL_BYTES } from '../games/teddyball/level/limits.ts';
import { BASE_RULES } from '../games/teddyball/rules/index.ts';
import { LEVEL_FILES } from '../games/teddyball/rules/levels.ts';
import { readUpTo } from './files.ts';

interface Report {
  readonly file: string;
  readonly name: string;
  readonly ok: boolean;
  /** Each as `file:line: cause`, which editors can jump to. */
  readonly problems: readonly string[];
}

function checkText(file: string, text: string, bytes: number): Report {
  const { level, problems } = checkLevel(BASE_RULES, text, bytes);
  return {
    file,
    name: level.name,
    ok: problems.length === 0,
    problems: problems.map(({ line, cause }) => `${file}:${line}: ${cause}`),
  };
}

/** A file that cannot be read is one more problem, so that the others are still checked. */
async function checkFile(file: string): Promise<Report> {
  try {
    const bytes = await readUpTo(file, MAX_LEVEL_BYTES);
    return checkText(file, bytes.toString('utf8'), bytes.length);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return { file, name: '', ok: false, problems: [error.message] };
  }
}

async function check(files: string[], { json }: { readonly json?: boolean }): Promise<void> {
  const levels: Report[] = [];
  for (const file of files) levels.push(await checkFile(file));
  if (files.length === 0) {
    levels.push(...LEVEL_FILES.map(({ file, text }) => checkText(file, text, text.length)));
  }

  const good = levels.filter(({ ok }) => ok).length;
  if (good < levels.length) process.exitCode = 1;
  if (json) {
    console.log(JSON.stringify({ levels }));
    return;
  }
  for (const problem of levels.flatMap(({ problems }) => problems)) console.error(problem);
  if (good > 0) console.log(`${good} of ${levels.length} ok`);
}

export function addLevelsCommand(program: Command): void {
  program
    .command('levels')
    .description('work with Teddyball levels')
    .command('check')
    .description('name the line and cause of whatever makes a level unplayable')
    .argument('[file...]', 'level files (default: the built-in levels)')
    .option('--json', 'print {levels: [{file, name, ok, problems}]}')
    .action(check);
}
