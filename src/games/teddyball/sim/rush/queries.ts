/** Questions about a Rush run, for the simulation, the bot and the view alike. */
import type { Box, Point } from '../../../../engine/collision.ts';
import { at, keysOf } from '../../../../engine/lists.ts';
import { cos, sin, TAU } from '../../../../engine/maths.ts';
import { isBrick } from '../../level/level.ts';
import type { DailyTwist, TableChanges } from '../../rules/daily-twists.ts';
import type { PairId, Perk, PerkId } from '../../rules/perks.ts';
import type { Danger, RushRules } from '../../rules/rush.ts';
import { parTicksOf } from '../queries.ts';
import type { Part, Table } from '../state.ts';
import type { Rush, RushState } from './state.ts';

export function perkOf({ perks }: RushRules, id: PerkId): Perk {
  return at(
    perks,
    perks.findIndex((perk) => perk.id === id),
  );
}

/** In the order in which they were taken. */
export function ownedPerks({ rules, build }: Pick<Rush, 'rules' | 'build'>): Perk[] {
  return keysOf(build).map((id) => perkOf(rules, id));
}

export function hasPair({ rush }: RushState, id: PairId): boolean {
  return rush.pairs.includes(id);
}

export function dangersOf({ rules, danger }: Pick<Rush, 'rules' | 'danger'>): readonly Danger[] {
  return rules.dangers.slice(0, danger);
}

export function dailyTwistsOf({ rules }: Pick<Rush, 'rules'>): readonly DailyTwist[] {
  return rules.inForce;
}

export function tableChangesOf(rush: Pick<Rush, 'rules' | 'danger'>): TableChanges[] {
  return [...dangersOf(rush), ...dailyTwistsOf(rush)];
}

export function canAfford({ rules, paddle }: RushState, cost: number): boolean {
  return paddle.width - cost >= rules.paddle.minWidth;
}

export function isOvertime(table: Table): boolean {
  return table.clock > parTicksOf(table);
}

/** In pixels. */
export function thinnessOf({ rush, paddle }: RushState): number {
  return Math.max(0, rush.rules.gear.thin.from - paddle.width);
}

/** From 0 to 1. */
export function thinShareOf(state: RushState): number {
  return Math.min(1, thinnessOf(state) / state.rush.rules.gear.thin.full);
}

/** The first Streak perk that was taken. Without one there is no streak. */
export function streakPerkOf(rush: Rush): PerkId | undefined {
  return ownedPerks(rush).find(({ family }) => family === 'streak')?.id;
}

export function streakDamageOf({ rules, play }: Rush): number {
  return Math.floor(play.streak / rules.gear.streak.perDamage);
}

/** What all points are multiplied by just now. */
export function scoreFactorOf(state: RushState): number {
  const { rules, play, way, power } = state.rush;
  const danger = dangersOf(state.rush).at(-1)?.scoreFactor ?? 1;
  const streak = 1 + play.streak * rules.gear.streak.scoreShare;
  const wire = 1 + (thinShareOf(state) * power.highWire) / 100;
  return danger * (way.reward.scoreFactor ?? 1) * streak * wire;
}

/** A brick that its level gives no colour has the world's for its strength. */
export function isSameColour(one: Part, other: Part): boolean {
  return one.colour === other.colour && (one.colour !== null || one.baseHits === other.baseHits);
}

function hasNoBrickAbove({ parts, cell }: Table, brick: Part): boolean {
  return !parts.some(
    ({ kind, x, y }) => isBrick(kind) && y < brick.y && Math.abs(x - brick.x) < cell.width / 2,
  );
}

function isInBottomRow({ parts, cell }: Table, brick: Part): boolean {
  return !parts.some(({ kind, y }) => isBrick(kind) && y > brick.y + cell.height / 2);
}

/** What a perk makes of a hit on a brick. Only an aimed one can be wrong: the rest are luck. */
export type Verdict = 'right' | 'wrong' | null;

export function socksVerdict({ rush }: RushState, brick: Part): Verdict {
  const { sock } = rush.play;
  if (rush.power.socks === 0 || brick.kind !== 'brick') return null;
  return !sock || isSameColour(sock, brick) ? 'right' : 'wrong';
}

export function shelfVerdict({ rush, table }: RushState, brick: Part): Verdict {
  if (rush.power.topShelf === 0 || brick.kind !== 'brick') return null;
  if (hasNoBrickAbove(table, brick)) return 'right';
  return isInBottomRow(table, brick) ? 'wrong' : null;
}

export function mirrorOf({ rules, rush, paddle }: RushState): Box | null {
  if (rush.power.mirror === 0) return null;
  const width = (paddle.width * rush.power.mirror) / 100;
  return { x: rules.table.width - paddle.x, y: paddle.y, width, height: rules.paddle.thickness };
}

/** A view passes the paddle's place and the clock as they are between two ticks. */
export function moonsOf(
  { rush, paddle, table }: RushState,
  middle: Point = paddle,
  clock: number = table.clock,
): Point[] {
  const { orbitReach, orbitHeight, orbitTicks } = rush.rules.gear.swarm;
  const count = rush.power.moons;
  const moons: Point[] = [];
  for (let index = 0; index < count; index++) {
    const angle = TAU * (clock / orbitTicks + index / count);
    moons.push({
      x: middle.x + cos(angle) * (paddle.width / 2 + orbitReach),
      y: middle.y + sin(angle) * orbitHeight,
    });
  }
  return moons;
}

export function isStinging({ rush, paddle }: RushState): boolean {
  return paddle.width <= rush.power.stinger;
}

/** Whether something that comes once in so many comes at this count. It never does at 0. */
export function isDue(count: number, every: number): boolean {
  return every > 0 && count % every === 0;
}
