/** Remakes Ascent's goldens of each hero with a family of cards. Between them they meet every danger. */
import { pinOf } from '../../../../goldens/catalogue.ts';
import { writeGolden } from '../../../../scripts/write-golden.ts';
import { NO_ASSISTS } from '../../../engine/assists.ts';
import { playBotRun } from '../../../engine/bots/bot-run.ts';
import { SKILLS } from '../../../engine/bots/limits.ts';
import type { RuleSet } from '../../../engine/rule-set.ts';
import { type Run, summarise } from '../../../engine/run.ts';
import type { HeroId } from '../rules/heroes.ts';
import type { Family } from '../rules/upgrades.ts';
import { ascentFor } from './study-run.ts';

const CLIMBERS: readonly [HeroId, Family, number][] = [
  ['plain', 'bare', 2],
  ['gleaner', 'recall', 10],
  ['roller', 'bristle', 4],
  ['sniper', 'frost', 6],
  ['mother', 'pack', 10],
  ['glider', 'venom', 8],
];

const SEEDS_TO_TRY = 100;

function firstWin(ruleSet: RuleSet, hero: HeroId, danger: number): Run {
  const request = {
    limits: SKILLS.expert,
    options: { hero, danger },
    assists: { ...NO_ASSISTS, tough: true },
  };
  for (let nonce = 1; nonce <= SEEDS_TO_TRY; nonce++) {
    const run = playBotRun(ruleSet, { ...request, nonce });
    if (summarise(run).outcome === 'won') return run;
  }
  throw new Error(`The ${hero} wins none of ${SEEDS_TO_TRY} seeds at danger ${danger}`);
}

for (const [hero, favours, danger] of CLIMBERS) {
  const ruleSet = await ascentFor({ skill: 'expert', favours }, 0);
  // A pinned set is released, and its goldens are never remade.
  if (pinOf(ruleSet)) break;
  writeGolden(
    `quillstorm-${ruleSet.name}-${hero}-danger-${danger}-tough`,
    firstWin(ruleSet, hero, danger),
  );
}
