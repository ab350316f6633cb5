import type { ArenaRules } from '../../world.ts';
import { STANDARD_RULES } from '../index.ts';

export const ARENAS: ArenaRules = {
  ...STANDARD_RULES.arenas,
  lastLayout: {
    id: 'eyrie',
    name: 'Eyrie',
    platforms: [
      { left: 90, right: 370, y: 635 },
      { left: 570, right: 870, y: 635 },
      { left: 1070, right: 1350, y: 635 },
      { left: 280, right: 660, y: 520 },
      { left: 780, right: 1160, y: 520 },
    ],
  },
};
