import { enemyOf } from '../enemies.ts';
import type { BaseRules } from '../index.ts';
import * as first from '../v1/base.ts';
import { BOSSES } from './bosses.ts';

const { enemies, twists } = first.BASE_RULES;

export const BASE_RULES: BaseRules = {
  ...first.BASE_RULES,
  // A bat never comes down.
  enemies: { ...enemies, bat: { ...enemyOf(enemies, 'bat'), harm: 0 } },
  twists: {
    ...twists,
    frost: { widths: { gentle: 90, normal: 150, strong: 280 } },
  },
  bosses: BOSSES,
};
