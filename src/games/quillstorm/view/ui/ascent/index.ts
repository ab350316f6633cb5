import type { AscentState } from '../../../sim/ascent/state.ts';
import type { Screens } from '../screens.ts';
import { Choice, describeChoice } from './choice.tsx';
import { describeEnding } from './ending.ts';
import { Hud } from './hud.tsx';
import { moreStats } from './stats.ts';

export const SCREENS: Screens<AscentState> = {
  Hud,
  Choice,
  describeChoice,
  describeEnding,
  moreStats,
};
