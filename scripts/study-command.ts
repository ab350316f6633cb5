/** Plays the studies that a command line names, and prints each as a Markdown table. */
import { Argument, Command } from 'commander';
import { wholeNumber } from '../src/cli/arguments.ts';
import type { Study } from './study-tables.ts';

export async function printStudies<Player, Result>(
  name: string,
  studies: Readonly<Record<string, Study<Player, Result>>>,
  play: (player: Player, seed: number) => Promise<Result>,
): Promise<void> {
  const command = new Command(`npm run ${name} --`)
    .addArgument(new Argument('[studies...]', 'all by default').choices(Object.keys(studies)))
    .option('--seeds <count>', 'runs for each row', wholeNumber(1, 10_000), 100)
    .option(
      '--first-seed <seed>',
      'those below were used for tuning',
      wholeNumber(0, 2 ** 31),
      5001,
    )
    .parse();
  const { seeds: count, firstSeed } = command.opts<{ seeds: number; firstSeed: number }>();
  const seeds = Array.from({ length: count }, (_, index) => firstSeed + index);

  /** Several studies have the same row. */
  const played = new Map<string, Result[]>();

  async function resultsOf(player: Player): Promise<Result[]> {
    const key = JSON.stringify(player);
    const results = played.get(key) ?? [];
    for (const seed of seeds.slice(results.length)) results.push(await play(player, seed));
    played.set(key, results);
    return results;
  }

  for (const [title, study] of Object.entries(studies)) {
    if (command.args.length > 0 && !command.args.includes(title)) continue;
    const [head = [], ...rows] = await study(resultsOf, seeds);
    const lines = [head, head.map(() => '---'), ...rows].map((cells) => `| ${cells.join(' | ')} |`);
    console.log(`## ${title}\n\n${lines.join('\n')}\n`);
  }
}
