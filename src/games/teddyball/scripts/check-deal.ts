import { seedFrom } from '../../../engine/hashes.ts';
import { at } from '../../../engine/lists.ts';
import { createLuck } from '../../../engine/luck.ts';
import { createRandom, shuffled, wholeBetween } from '../../../engine/random.ts';
import { checkLevel } from '../level/check.ts';
import { writeLevel } from '../level/write.ts';
import type { Rules } from '../rules/index.ts';
import type { PerkId } from '../rules/perks.ts';
import type { RushRules } from '../rules/rush.ts';
import { dealWays } from '../sim/rush/ways.ts';

/**
 * What the checker says of each of a deal's twenty tables. Each fork is dealt to another build, of
 * up to six of the perks that add parts, at their top levels.
 */
export function checkDeal(rules: Rules, rush: RushRules, deal: string): string[][] {
  const luck = createLuck({ player: seedFrom(deal), deal, isDealShared: true }, rules.compat);
  const random = createRandom(seedFrom(`builds ${deal}`));
  const fitters = rush.perks.filter(({ fits }) => fits);
  return rush.stages.flatMap((_, place) => {
    const owned = shuffled(random, fitters).slice(0, wholeBetween(random, 0, rush.draft.slots));
    const build = Object.fromEntries(owned.map(({ id, values }) => [id, values.length]));
    const power = Object.fromEntries(
      rush.perks.map(({ id, values }) => [id, id in build ? at(values, values.length - 1) : 0]),
    ) as Record<PerkId, number>;
    const hand = { rules: rush, danger: 0, build, power };
    return dealWays({ ...luck, rules, number: place + 1, rush: hand }).map(({ level }) => {
      const { level: read, problems } = checkLevel(rules, writeLevel(level));
      const causes = problems.map(({ cause }) => cause);
      // Two parts in one cell of the text would pass unseen.
      if (read.pieces.length !== level.pieces.length) causes.push('its text has lost a part');
      return causes.map((cause) => `${deal}, ${level.name}: ${cause}`);
    });
  });
}
