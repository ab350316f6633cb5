/** Marks the named rule sets as released, by writing their digests. It never replaces one. */
import { writeFileSync } from 'node:fs';
import { pinPathOf } from '../goldens/catalogue.ts';
import { digestOf } from '../goldens/digest.ts';
import { loadRuleSet, ruleSetsOf } from '../src/engine/rule-set.ts';
import { importGames } from './bundle.ts';

const { findGame } = await importGames();
const [id, ...names] = process.argv.slice(2);
if (!id || names.length === 0) throw new Error('Usage: npm run pin GAME RULE-SET…');

const game = findGame(id);
for (const name of names) {
  const found = ruleSetsOf(game).find(({ rules }) => rules === name);
  if (!found) throw new Error(`${id} has no rule set ${name}`);
  const ruleSet = await loadRuleSet(game, found);
  writeFileSync(pinPathOf(ruleSet), `${digestOf(ruleSet.rules)}\n`, { flag: 'wx' });
}
