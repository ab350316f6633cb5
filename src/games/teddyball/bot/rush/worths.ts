import type { PerkId } from '../../rules/perks.ts';
import type { RewardId } from '../../rules/rush.ts';

/** Of a perk's first level, in pixels of paddle. `npm run study-rush perks` shows what each saves. */
export const WORTHS: Readonly<Record<PerkId, number>> = {
  razorEdge: 31,
  curveball: 24,
  bankShot: 27,
  sweetSpot: 23,
  bullseye: 26,
  backstab: 19,
  socks: 19,
  topShelf: 21,
  hotRail: 20,
  crescendo: 27,
  encore: 22,
  safetyNet: 14,
  splitters: 33,
  popGuns: 28,
  battery: 27,
  kickers: 14,
  rampKit: 26,
  cannon: 29,
  shortFuse: 30,
  wildfire: 32,
  poppers: 23,
  kegs: 26,
  cherryBomb: 32,
  shrapnel: 23,
  twins: 33,
  marbles: 29,
  moons: 14,
  mirror: 13,
  juggler: 32,
  gang: 30,
  needle: 34,
  highWire: 16,
  splinters: 32,
  feather: 12,
  stinger: 31,
  skewer: 34,
  heavyBall: 25,
  stuffing: 20,
  magnet: 15,
};

/** What each adds to that for every ball that the bot has been losing on a table. */
export const SAFETY_WORTHS: Readonly<Partial<Record<PerkId, number>>> = {
  kickers: 14,
  mirror: 12,
  moons: 14,
  twins: 12,
  feather: 14,
  safetyNet: 12,
  highWire: 8,
  juggler: 6,
};

/** Besides any width that it mends. The bot plays to win, and not for points. */
export const REWARD_WORTHS: Readonly<Record<RewardId, number>> = {
  mend: 0,
  bigMend: 0,
  family: 1,
  bargain: 7,
  secondPick: 20,
  headStart: 16,
  jackpot: 0,
  cushion: 8,
};
