/** The picture that goes with each event. */

import type { Point } from '../../../../engine/collision.ts';
import { comfort } from '../../../../kit/comfort.ts';
import type { NumberStyle } from '../../../../kit/effects/floating-numbers.ts';
import type { Rules } from '../../rules/index.ts';
import { isBoss, rowOf } from '../../rules/roles.ts';
import type { EventOf, GameEvent } from '../../sim/events.ts';
import { feetOf } from '../../sim/physics.ts';
import type { State } from '../../sim/state.ts';
import {
  CHIPS,
  CRUMBS,
  DEFLECTION,
  DIRT,
  DUST,
  flare,
  LEAVES,
  LOST_QUILLS,
  PLUSES,
  ring,
  SPARKS,
  STOMP,
  smoke,
  starBurst,
} from './bursts.ts';
import type { Effects } from './effects.ts';
import { foeOf } from './foes.ts';
import { COLOURS } from './palette.ts';

const DAMAGE: NumberStyle = { colour: COLOURS.cream, scale: 0.7 };
const CRIT: NumberStyle = { colour: COLOURS.fire, scale: 1 };
const POINTS: NumberStyle = { colour: COLOURS.gold, scale: 0.85 };
const WOUND: NumberStyle = { colour: COLOURS.danger, scale: 1.15 };
const HEALING: NumberStyle = { colour: COLOURS.health, scale: 0.85 };
const AMMO: NumberStyle = { colour: COLOURS.cyan, scale: 0.85 };

/** Lifesteal's smallest sips get no number. */
const LEAST_SHOWN_HEAL = 3;
const TRAIL_TICKS = 4;
/** A blast wider than this is drawn fainter, in proportion. */
const BRIGHT_BLAST = 70;
/** A flare wider than this counts as a big flash. */
const BIG_FLARE = 80;

function brief(amount: number): string {
  return amount >= 10_000
    ? `${Math.round(amount / 1000)}k`
    : String(Math.max(1, Math.round(amount)));
}

/** Scattered a little, so that the numbers of one volley do not cover each other. */
function above({ x, y }: Point, height: number): Point {
  return { x: x + (Math.random() - 0.5) * 36, y: y - height - Math.random() * 16 };
}

export function showEvent(effects: Effects, state: State, event: GameEvent): void {
  showPlayerEvent(effects, state, event);
  showFightEvent(effects, state.rules, event);
  showEnemyEvent(effects, state.rules, event);
  showRewardEvent(effects, event);
}

function showPlayerEvent(effects: Effects, { clock }: State, event: GameEvent): void {
  const { debris, sparks, numbers, shake, moments } = effects;
  switch (event.type) {
    case 'jumped':
      debris.emit(DUST, event);
      break;
    case 'landed':
      moments.landedAt = clock;
      debris.emit(DUST, event);
      break;
    case 'fired':
      moments.firedAt = clock;
      sparks.emit({ ...CHIPS, direction: event.angle, spread: 0.9, speed: 520 }, event);
      break;
    case 'dryFired':
      debris.emit(DUST, event);
      break;
    case 'hurt':
      moments.hurtAt = clock;
      numbers.show(`-${brief(event.amount)}`, above(event, 50), WOUND);
      debris.emit(LOST_QUILLS, event);
      showFlare(effects, event, 110, COLOURS.danger, 0.8);
      shake.jolt(event.knockedBack ? 12 : 7);
      break;
    case 'shieldBroke':
      sparks.emit(ring(110, COLOURS.cyan), event);
      sparks.emit(starBurst(COLOURS.cyan, 12, 380), event);
      shake.jolt(5);
      break;
    case 'healed':
      if (event.amount < LEAST_SHOWN_HEAL) break;
      numbers.show(`+${brief(event.amount)}`, above(event, 50), HEALING);
      sparks.emit(PLUSES, event);
      break;
    case 'died':
      debris.emit({ ...LOST_QUILLS, count: 40, speed: 720, seconds: 1.6 }, event);
      debris.emit(smoke(COLOURS.cream, 2), event);
      sparks.emit(ring(260, COLOURS.danger), event);
      shake.jolt(12);
      break;
  }
}

/** The ring shows a blast's reach, so even with no flashes it is only fainter. */
function ringAlpha(radius: number): number {
  return Math.min(0.8, BRIGHT_BLAST / radius) * (0.4 + 0.6 * comfort.peek().flashes);
}

function showFlare(
  { blasts, flashes }: Effects,
  place: Point,
  radius: number,
  colour: number,
  alpha: number,
): void {
  const share = radius > BIG_FLARE ? flashes.admit() : comfort.peek().flashes;
  if (share > 0) blasts.emit(flare(radius, colour, alpha * share), place);
}

function showFightEvent(effects: Effects, rules: Rules, event: GameEvent): void {
  const { sparks, blasts, numbers, shake } = effects;
  switch (event.type) {
    case 'hit':
      numbers.show(
        brief(event.amount) + (event.crit ? '!' : ''),
        above(event, 26),
        event.crit ? CRIT : DAMAGE,
      );
      sparks.emit(event.crit ? starBurst(COLOURS.fire, 4, 300) : SPARKS, event);
      break;
    case 'blocked':
      sparks.emit(DEFLECTION, event);
      sparks.emit(ring(22, COLOURS.white), event);
      break;
    case 'bounced':
    case 'missed':
    case 'companionFired':
      sparks.emit(CHIPS, event);
      break;
    case 'blast':
      blasts.emit(ring(event.radius, COLOURS.fire, ringAlpha(event.radius)), event);
      showFlare(effects, event, Math.min(event.radius, 160), COLOURS.fire, 0.4);
      shake.jolt(1.5);
      break;
    case 'killed':
      showKill(effects, rules, event);
      break;
  }
}

function showKill(
  { debris, sparks, numbers, shake }: Effects,
  rules: Rules,
  event: EventOf<'killed'>,
): void {
  const size = isBoss(rowOf(rules, event.kind)) ? 4 : 1;
  debris.emit(smoke(foeOf(rules, event.kind).fur, size), event);
  sparks.emit(starBurst(foeOf(rules, event.kind).fur, 5 * size, 260 * size), event);
  sparks.emit(ring(48 * size, COLOURS.cream, 0.7), event);
  numbers.show(`+${event.points}`, { x: event.x, y: event.y - 62 }, POINTS);
  shake.jolt(3 * size);
}

function showEnemyEvent(
  { debris, sparks, numbers, shake }: Effects,
  rules: Rules,
  event: GameEvent,
): void {
  switch (event.type) {
    case 'arrived':
      debris.emit(LEAVES, event);
      debris.emit(smoke(COLOURS.ink, isBoss(rowOf(rules, event.kind)) ? 3 : 0.8), event);
      if (isBoss(rowOf(rules, event.kind))) shake.jolt(10);
      break;
    case 'enemyActed':
      if (event.action === 'burrowed') debris.emit({ ...DIRT, count: 7, speed: 300 }, event);
      if (event.action === 'warning' || event.action === 'charge') shake.jolt(4);
      break;
    case 'enemyFired':
      sparks.emit(
        flare(isBoss(rowOf(rules, event.kind)) ? 80 : 40, foeOf(rules, event.kind).fur),
        event,
      );
      break;
    case 'enemyLanded':
      debris.emit(isBoss(rowOf(rules, event.kind)) ? STOMP : { ...DUST, count: 2 }, event);
      if (isBoss(rowOf(rules, event.kind))) shake.jolt(6);
      break;
    case 'enemyHealed':
      sparks.emit(PLUSES, event);
      numbers.show(`+${brief(event.amount)}`, above(event, 26), HEALING);
      break;
    case 'surfaced':
      debris.emit(smoke(COLOURS.dirt, 1.4), event);
      debris.emit(DIRT, event);
      sparks.emit(ring(event.radius, COLOURS.fire), event);
      shake.jolt(6);
      break;
    case 'bossEnraged':
      sparks.emit(ring(320, foeOf(rules, event.kind).fur), event);
      sparks.emit(starBurst(foeOf(rules, event.kind).fur, 18, 700), event);
      shake.jolt(9);
      break;
  }
}

function showRewardEvent({ sparks, numbers }: Effects, event: GameEvent): void {
  switch (event.type) {
    case 'chestDropped':
      sparks.emit(starBurst(COLOURS.gold, 12, 320), event);
      break;
    case 'collected':
      sparks.emit(starBurst(event.kind === 'chest' ? COLOURS.gold : COLOURS.cyan, 4, 160), event);
      if (event.kind === 'quills') numbers.show(`+${event.amount}`, above(event, 40), AMMO);
      break;
    case 'levelledUp':
    case 'chose':
    case 'waveCleared':
      sparks.emit(ring(150, COLOURS.gold), event);
      sparks.emit(starBurst(COLOURS.gold, 14, 420), event);
      break;
  }
}

/** What goes on for as long as an enemy's action does. */
export function showTrails({ debris }: Effects, { clock, enemies }: State): void {
  if (clock % TRAIL_TICKS !== 0) return;
  for (const enemy of enemies) {
    const isRushing = enemy.action === 'charge' || enemy.action === 'roll';
    if (isRushing) debris.emit({ ...DUST, count: 2 }, { x: enemy.x, y: feetOf(enemy) });
    else if (enemy.action === 'warning') debris.emit(CRUMBS, { x: enemy.x, y: feetOf(enemy) });
  }
}
