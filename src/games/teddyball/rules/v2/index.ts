/** The design's two modes, in which every twist and attack does what its name says. */
import type { Rules } from '../index.ts';
import * as first from '../v1/index.ts';
import { BASE_RULES } from './base.ts';
import { LEVELS } from './levels.ts';

export { LEVEL_FILES } from './levels.ts';

function secondVersionOf(rules: Rules): Rules {
  return {
    ...rules,
    ...BASE_RULES,
    levels: LEVELS,
    compat: {
      dealsEveryRun: true,
      timeActsOnAllParts: true,
      drawsTwists: true,
      attacksNeverFizzle: true,
      blackoutsVeilBosses: true,
    },
  };
}

export const CAMPAIGN_RULES: Rules = secondVersionOf(first.CAMPAIGN_RULES);
export const MARATHON_RULES: Rules = secondVersionOf(first.MARATHON_RULES);
