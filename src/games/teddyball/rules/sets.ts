import { minutes } from '../../../engine/time.ts';
import { BASE_RULES, type Rules } from './index.ts';
import { BONUS_STAGES, LEVELS } from './levels.ts';

export const CAMPAIGN_RULES: Rules = {
  ...BASE_RULES,
  levels: LEVELS,
  bonusStages: BONUS_STAGES,
  carriesOn: false,
  longestRunTicks: minutes(20),
  compat: {},
};

export const MARATHON_RULES: Rules = {
  ...CAMPAIGN_RULES,
  carriesOn: true,
  longestRunTicks: minutes(240),
};
