/** Measures what the lab's curves leave out of Ascent's balance, and prints it as Markdown. */
import { Argument, Command } from 'commander';
import { wholeNumber } from '../../../cli/arguments.ts';
import { STUDIES } from './studies.ts';
import { type Player, play, type Result } from './study-run.ts';

const command = new Command('npm run study-ascent --')
  .addArgument(new Argument('[studies...]', 'all by default').choices(Object.keys(STUDIES)))
  .option('--seeds <count>', 'runs for each row', wholeNumber(1, 10_000), 100)
  .option('--first-seed <seed>', 'those below were used for tuning', wholeNumber(0, 2 ** 31), 5001)
  .parse();
const { seeds, firstSeed } = command.opts<{ seeds: number; firstSeed: number }>();

/** Several studies begin with the same row. */
const played = new Map<string, Result[]>();

async function resultsOf({ hero = 'plain', danger = 0, ...rest }: Player): Promise<Result[]> {
  const player = { ...rest, hero, danger };
  const key = JSON.stringify(player);
  const results = played.get(key) ?? [];
  while (results.length < seeds) results.push(await play(player, firstSeed + results.length));
  played.set(key, results);
  return results;
}

for (const [name, study] of Object.entries(STUDIES)) {
  if (command.args.length > 0 && !command.args.includes(name)) continue;
  console.log(`## ${name}\n`);
  const rows = await study(resultsOf);
  const [head = []] = rows;
  rows.splice(
    1,
    0,
    head.map(() => '---'),
  );
  console.log(`${rows.map((cells) => `| ${cells.join(' | ')} |`).join('\n')}\n`);
}
