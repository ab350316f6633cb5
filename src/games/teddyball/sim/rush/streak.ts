/**
 * The Streak family's count, which makes the ball hit harder and pays more the longer it lasts. With
 * any of its perks, each return and each brick that a ball breaks adds one.
 */
import type { Point } from '../../../../engine/collision.ts';
import type { PerkId } from '../../rules/perks.ts';
import { report } from '../events.ts';
import type { Ball, Part } from '../state.ts';
import { charmOf } from './charms.ts';
import { announce, callLightning, nearestTargets } from './harm.ts';
import { angleTo, throwPellets } from './pellets.ts';
import { hasPair, isSameColour, shelfVerdict, socksVerdict, streakPerkOf } from './queries.ts';
import type { RushState } from './state.ts';

export function growStreak(state: RushState, amount: number, place: Point): void {
  const { rush } = state;
  if (amount === 0 || !streakPerkOf(rush)) return;
  const { play, power } = rush;
  const { most, crescendoEvery } = rush.rules.gear.streak;
  play.streak = Math.min(play.streak + amount, most);
  play.swell += amount;
  report(state, 'streakGrew', place, { streak: play.streak });

  // One a hit at most, however fast the streak grows.
  if (power.crescendo > 0 && play.swell >= crescendoEvery) {
    play.swell = 0;
    announce(state, 'crescendo', place);
    callLightning(state, power.crescendo, 'crescendo');
  }
  if (power.encore > 0 && play.streak === most) endStreak(state, place);
}

export function endStreak(state: RushState, place: Point): void {
  const { rules, play, power } = state.rush;
  const { streak } = play;
  if (streak === 0) return;
  play.streak = 0;
  report(state, 'streakEnded', place, { streak });
  if (power.encore === 0) return;

  const { paddle } = state;
  const targets = nearestTargets(state, paddle, Math.floor(streak / rules.gear.streak.perDart));
  const angles = targets.map((target) => angleTo(paddle, target));
  throwPellets(state, { kind: 'dart', source: 'encore', damage: power.encore }, paddle, angles);
}

function growBy(state: RushState, perk: PerkId, place: Point): void {
  if (state.rush.power[perk] === 0) return;
  announce(state, perk, place);
  growStreak(state, state.rush.power[perk], place);
}

/** Call before the part is hurt. It returns what to do afterwards. */
export function judgeHit(state: RushState, ball: Ball, part: Part): () => void {
  const socks = socksVerdict(state, part);
  const shelf = shelfVerdict(state, part);
  const { isAimed } = charmOf(ball);
  return (): void => {
    if (isAimed && (socks === 'wrong' || shelf === 'wrong')) endStreak(state, part);
    if (socks === 'right' || (socks && isAimed)) state.rush.play.sock = part;
    if (socks === 'right') growBy(state, 'socks', part);
    if (shelf === 'right') growBy(state, 'topShelf', part);
    if (part.isGone) growStreak(state, 1, part);
  };
}

/** Any hit, on a boss too. */
export function countHit(state: RushState, place: Point): void {
  growBy(state, 'hotRail', place);
}

export function touchRail(state: RushState, ball: Ball): void {
  const { rules, rush } = state;
  const side = ball.x < rules.table.width / 2 ? 'left' : 'right';
  if (rush.power.hotRail === 0 || side !== rush.play.hotRail) return;
  if (hasPair(state, 'firewall')) {
    charmOf(ball).isAlight = true;
    announce(state, 'firewall', ball);
  } else {
    endStreak(state, ball);
  }
}

/** Once its colour is gone from the table, any will do. */
export function forgetGoneColour({ rush: { play }, table }: RushState): void {
  const { sock } = play;
  if (sock && !table.parts.some((part) => part.kind === 'brick' && isSameColour(sock, part))) {
    play.sock = null;
  }
}

/** The ball is at the floor, and nothing else has saved it. */
export function tryNet(state: RushState, ball: Ball): void {
  const { power, play } = state.rush;
  if (power.safetyNet === 0 || play.streak < power.safetyNet) return;
  if (state.table.balls.some((other) => other !== ball && other.y < ball.y)) return;
  ball.headingY = -ball.headingY;
  announce(state, 'safetyNet', ball);
  endStreak(state, ball);
}
