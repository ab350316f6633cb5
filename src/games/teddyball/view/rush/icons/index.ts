/** Each painter is named by the id of what it shows. */
import { keysOf } from '../../../../../engine/lists.ts';
import { centred, fill, inked, line, sized, star } from '../../../../../kit/picture/brush.ts';
import type { Drawing } from '../../../../../kit/picture/drawing.ts';
import { downward } from '../../../../../kit/picture/gradient.ts';
import type { PairId, PerkId } from '../../../rules/perks.ts';
import type { RewardId } from '../../../rules/rush.ts';
import { GOLD } from '../../art/colours.ts';
import { disc, MIDDLE } from '../../art/shapes.ts';
import * as aim from './aim.ts';
import * as pairs from './pairs.ts';
import * as pinball from './pinball.ts';
import * as powder from './powder.ts';
import * as rewards from './rewards.ts';
import * as streak from './streak.ts';
import * as swarm from './swarm.ts';
import * as teddy from './teddy.ts';
import * as thin from './thin.ts';
import type { Painter } from './toys.ts';

const REACH = 25;

function plain(paint: Painter): Drawing {
  return centred(REACH, paint);
}

/** A pair is a prize, and so has a rosette. */
function onRosette(paint: Painter): Drawing {
  return centred(REACH, (pen) => {
    inked(pen, star(16, 21, 24), downward(pen, -24, 24, '#fff3a6', GOLD, '#e58a1c'), 0.9);
    fill(pen, disc(18.6), downward(pen, -19, 19, '#7446b8', '#3a2170'));
    line(pen, disc(18.6), 0.9);
    sized(pen, MIDDLE, 0.8, () => paint(pen));
  });
}

function iconsOf<Id extends string>(
  painters: Readonly<Record<Id, Painter>>,
  frame: (paint: Painter) => Drawing,
): Record<Id, Drawing> {
  const icons = keysOf(painters).map((id) => [id, frame(painters[id])]);
  return Object.fromEntries(icons) as Record<Id, Drawing>;
}

/** All are 50 px square, with the origin in the middle. */
export const ICONS: Readonly<Record<PerkId | PairId, Drawing>> = {
  ...iconsOf({ ...aim, ...streak, ...pinball, ...powder, ...swarm, ...thin, ...teddy }, plain),
  ...iconsOf({ ...pairs }, onRosette),
};

export const REWARD_ICONS: Readonly<Record<RewardId, Drawing>> = iconsOf({ ...rewards }, plain);
