/**
 * What each card has dealt. A hit is entered under the stat or power that made it happen. Whenever
 * the build changes, those entries are shared out among the cards that gave the stat or power.
 */
import { keysOf } from '../../../engine/lists.ts';
import type { PowerId } from '../rules/powers.ts';
import type { Bonus, StatId } from '../rules/upgrades.ts';
import type { State } from './state.ts';

/** The porcupine's own share: what it would have dealt with no card. */
export const INNATE = 'innate';

export type Credit = StatId | PowerId | typeof INNATE;

export interface Ledger {
  /** Since the build last changed. */
  open: Partial<Record<Credit, number>>;
  /** Before that, by the id of a card, or `INNATE`. */
  settled: Readonly<Record<string, number>>;
}

export function enter({ ledger }: State, credit: Credit, amount: number): void {
  ledger.open[credit] = (ledger.open[credit] ?? 0) + amount;
}

export function transfer(state: State, from: Credit, to: Credit, amount: number): void {
  enter(state, from, -amount);
  enter(state, to, amount);
}

function amountIn(bonus: Partial<Bonus> | undefined, credit: Credit): number {
  return Math.max(0, bonus?.powers?.[credit as PowerId] ?? bonus?.effects?.[credit as StatId] ?? 0);
}

/** How much of a stat or power each giver gives. */
function giversOf({ rules, build, ascent }: State, credit: Credit): [string, number][] {
  const innate = amountIn(ascent?.hero, credit) + amountIn(rules.ascent?.gift, credit);
  const givers: [string, number][] = [[INNATE, innate]];
  for (const card of rules.upgrades) {
    const stacks = build[card.id];
    if (!stacks) continue;
    givers.push([card.id, stacks * amountIn(card, credit) + amountIn(card.once, credit)]);
  }
  return givers.filter(([, amount]) => amount > 0);
}

/** Bonuses to damage swell every hit, and bonuses to fire rate add plain ones: they get that part. */
function withBonusesApart({ ledger, stats, rules }: State): Ledger['open'] {
  const damageShare = Math.max(0, 1 - rules.quills.damage / stats.damage);
  const rateShare = Math.max(0, 1 - rules.quills.volleysPerSecond / stats.fireRate);
  const entries: Ledger['open'] = { damage: 0, fireRate: 0 };
  for (const credit of keysOf(ledger.open)) {
    const amount = ledger.open[credit] ?? 0;
    const byRate = credit === INNATE ? amount * (1 - damageShare) * rateShare : 0;
    entries.damage = (entries.damage ?? 0) + amount * damageShare;
    entries.fireRate = (entries.fireRate ?? 0) + byRate;
    entries[credit] = amount * (1 - damageShare) - byRate;
  }
  return entries;
}

/** By the id of a card, or `INNATE`. The figures add up to all the damage dealt. */
export function dealtByCard(state: State): Record<string, number> {
  const dealt = { ...state.ledger.settled };
  const entries = withBonusesApart(state);
  for (const credit of keysOf(entries)) {
    const amount = entries[credit] ?? 0;
    if (amount === 0) continue;
    const givers = giversOf(state, credit);
    if (givers.length === 0) givers.push([INNATE, 1]);
    const total = givers.reduce((sum, [, given]) => sum + given, 0);
    for (const [id, given] of givers) dealt[id] = (dealt[id] ?? 0) + (amount * given) / total;
  }
  return dealt;
}

/** Call before the build changes. */
export function settleLedger(state: State): void {
  state.ledger.settled = dealtByCard(state);
  state.ledger.open = {};
}
