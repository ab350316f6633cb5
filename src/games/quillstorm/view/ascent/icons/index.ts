import type { Drawing, Pen } from '../../../../../kit/picture/drawing.ts';
import type { HazardId, RewardId } from '../../../rules/ascent.ts';
import { icon } from '../../art/icons.ts';
import * as ailments from './ailment-icons.ts';
import * as coat from './coat-icons.ts';
import * as evolved from './evolution-icons.ts';
import * as helpers from './helper-icons.ts';
import * as paths from './path-icons.ts';

type Painter = (pen: Pen) => void;

function onSunburst(paint: Painter): Drawing {
  return icon((pen) => {
    sunburst(pen);
    paint(pen);
  });
}

function iconsOf(
  painters: Readonly<Record<string, Painter>>,
  frame: (paint: Painter) => Drawing,
): Record<string, Drawing> {
  return Object.fromEntries(Object.entries(painters).map(([id, paint]) => [id, frame(paint)]));
}

const { sunburst, ...weapons } = evolved;

/** Each painter is named by its card's id. */
export const CARD_ICONS: Readonly<Record<string, Drawing>> = {
  ...iconsOf({ ...coat, ...ailments, ...helpers }, icon),
  ...iconsOf(weapons, onSunburst),
};

export const REWARD_ICONS: Readonly<Record<RewardId, Drawing>> = {
  spring: icon(paths.spring),
  cache: icon(paths.cache),
  omens: icon(paths.omens),
  bounty: icon(paths.bounty),
};

export const HAZARD_ICONS: Readonly<Record<HazardId, Drawing>> = {
  thorns: icon(paths.thorns),
  wind: icon(paths.wind),
  crumbling: icon(paths.crumbling),
  icicles: icon(paths.icicles),
};
