import { loadRuleSet } from '../../../engine/rule-set.ts';
import { teddyball } from '../game.ts';

export async function levelNamesOf(rules: string): Promise<string[]> {
  const campaign = await loadRuleSet(teddyball, { mode: 'campaign', rules });
  return campaign.rules.levels.map(({ name }) => name);
}
