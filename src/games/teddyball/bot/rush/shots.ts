/** What a build adds to the worth of a shot, in the units of the bot's tastes. */
import type { PartKind, Side } from '../../level/level.ts';
import type { PerkId } from '../../rules/perks.ts';
import { hasPair, shelfVerdict, socksVerdict } from '../../sim/rush/queries.ts';
import type { RushState } from '../../sim/rush/state.ts';
import type { Part } from '../../sim/state.ts';

/** The perks that make a part worth going for. */
const PART_PERKS: Readonly<Partial<Record<PartKind, readonly PerkId[]>>> = {
  bumper: ['splitters', 'popGuns'],
  portal: ['battery'],
  ramp: ['rampKit'],
  scoop: ['cannon'],
  prize: ['gang', 'magnet'],
  explosive: ['wildfire', 'shrapnel'],
};
const PART_WORTH = 1.6;
const BULLSEYE_WORTH = 4;
const RIGHT_BRICK_WORTH = 0.7;
/** For each step of a streak that would end. */
const STREAK_WORTH = 0.15;
const BANK_WORTH = 1;
const EDGE_WORTH = 1.5;
const SWEET_WORTH = 2;

function streakWorthOf({ rush }: RushState): number {
  // An encore gives most of it back.
  return rush.play.streak * STREAK_WORTH * (rush.power.encore > 0 ? 0.2 : 1);
}

export function perkWorthOfPart(state: RushState, part: Part): number {
  const { power, play } = state.rush;
  const perks = PART_PERKS[part.kind]?.filter((id) => power[id] > 0) ?? [];
  const verdicts = [socksVerdict(state, part), shelfVerdict(state, part)];
  const rights = verdicts.filter((verdict) => verdict === 'right').length;
  const mark = part === play.bullseye ? BULLSEYE_WORTH : 0;
  return perks.length * PART_WORTH + rights * RIGHT_BRICK_WORTH + mark;
}

/** What is lost if this is the first thing that the ball hits. */
export function costOfAimingAt(state: RushState, part: Part): number {
  const isWrong = socksVerdict(state, part) === 'wrong' || shelfVerdict(state, part) === 'wrong';
  return isWrong ? streakWorthOf(state) : 0;
}

export function worthOfRail(state: RushState, side: Side): number {
  const { power, play } = state.rush;
  const bank = power.bankShot > 0 ? BANK_WORTH : 0;
  if (power.hotRail === 0 || side !== play.hotRail) return bank;
  return bank + (hasPair(state, 'firewall') ? BANK_WORTH : -streakWorthOf(state));
}

/** Of the place on the paddle that gives this angle. */
export function worthOfReturn({ rules, rush }: RushState, angle: number): number {
  const { edgeFrom, sweetUpTo } = rush.rules.gear.aim;
  const share = Math.abs(angle) / rules.ball.widestAngle;
  if (share > edgeFrom && rush.power.razorEdge > 0) return EDGE_WORTH;
  // Well inside it, since the ball will not land quite where it is expected.
  return share < sweetUpTo / 2 && rush.power.sweetSpot > 0 ? SWEET_WORTH : 0;
}

/** A hand that curves the ball draws the paddle through the last ticks before the catch. */
const FLICK_TICKS = 9;
const FLICK_SPEED = 2.5;

/** How far from its stance the paddle should be, with so many ticks until the hand's move lands. */
export function flickOf({ rules, rush, paddle }: RushState, ticks: number): number {
  if (rush.power.curveball === 0) return 0;
  const inward = paddle.x < rules.table.width / 2 ? 1 : -1;
  return -inward * FLICK_SPEED * Math.min(ticks, FLICK_TICKS);
}
