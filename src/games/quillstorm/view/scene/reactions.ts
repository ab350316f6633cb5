/** The picture that goes with each event. */

import type { Point } from '../../../../engine/collision.ts';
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
import { ringAlpha, showFlare } from './flares.ts';
import { foeOf } from './foes.ts';
import { COLOURS } from './palette.ts';
import { isPoison } from './poison.ts';
import { brief, PRIZE, type TotalStyle } from './totals.ts';

const POISON: TotalStyle = { colour: COLOURS.venom, scale: 0.5 };
const DAMAGE: TotalStyle = { colour: COLOURS.cream, scale: 0.56 };
const CRIT: TotalStyle = { colour: COLOURS.fire, scale: 0.66, suffix: '!' };
const POINTS: TotalStyle = { colour: COLOURS.gold, scale: 0.72, prefix: '+' };
const WOUND: NumberStyle = { colour: COLOURS.danger, scale: 1.15 };
const HEALING: NumberStyle = { colour: COLOURS.health, scale: 0.85 };
const AMMO: TotalStyle = { colour: COLOURS.cyan, scale: 0.72, prefix: '+' };

const CRIT_STARS = starBurst(COLOURS.fire, 4, 300);

/** Lifesteal's smallest sips get no number. */
const LEAST_SHOWN_HEAL = 3;
const TRAIL_TICKS = 4;

/** Scattered a little, so that the numbers of one volley do not cover each other. */
function above({ x, y }: Point, height: number): Point {
  return { x: x + (Math.random() - 0.5) * 36, y: y - height - Math.random() * 16 };
}

export function showEvent(effects: Effects, state: State, event: GameEvent): void {
  showPlayerEvent(effects, state, event);
  showFightEvent(effects, state, event);
  showEnemyEvent(effects, state.rules, event);
  showRewardEvent(effects, state, event);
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
      effects.ownSparks.emit({ ...CHIPS, direction: event.angle, spread: 0.9, speed: 520 }, event);
      break;
    case 'dryFired':
      debris.emit(DUST, event);
      break;
    case 'hurt':
      moments.hurtAt = clock;
      moments.struckAt = clock;
      numbers.show(`-${brief(event.amount)}`, above(event, 105), WOUND);
      debris.emit(LOST_QUILLS, event);
      showFlare(effects, event, 110, COLOURS.danger, 0.8);
      shake.jolt(event.knockedBack ? 12 : 7);
      break;
    case 'shieldBroke':
      moments.struckAt = clock;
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

function showFightEvent(effects: Effects, { rules, clock }: State, event: GameEvent): void {
  const { ownSparks, blasts, shake } = effects;
  switch (event.type) {
    case 'hit':
      showHit(effects, event, clock);
      break;
    case 'blocked':
      ownSparks.emit(DEFLECTION, event);
      ownSparks.emit(ring(22, COLOURS.white), event);
      break;
    case 'bounced':
    case 'missed':
    case 'companionFired':
      ownSparks.emit(CHIPS, event);
      break;
    case 'blast':
      blasts.emit(ring(event.radius, COLOURS.fire, ringAlpha(event.radius)), event);
      showFlare(effects, event, Math.min(event.radius, 160), COLOURS.fire, 0.4);
      shake.jolt(1.5);
      break;
    case 'killed':
      showKill(effects, rules, event);
      effects.points.add({ x: event.x, y: event.y, amount: event.points }, POINTS, clock);
      break;
  }
}

function showHit({ damage, ownSparks }: Effects, event: EventOf<'hit'>, clock: number): void {
  if (isPoison(event.credit)) {
    damage.add(event, POISON, clock);
    return;
  }
  damage.add(event, event.crit ? CRIT : DAMAGE, clock);
  ownSparks.emit(event.crit ? CRIT_STARS : SPARKS, event);
}

function showKill(effects: Effects, rules: Rules, event: EventOf<'killed'>): void {
  const isGreat = isBoss(rowOf(rules, event.kind));
  const size = isGreat ? 4 : 1;
  // A boss's fall is never dimmed.
  const debris = isGreat ? effects.debris : effects.ownDebris;
  const sparks = isGreat ? effects.sparks : effects.ownSparks;
  const { fur } = foeOf(rules, event.kind);
  debris.emit(smoke(fur, size), event);
  sparks.emit(starBurst(fur, 5 * size, 260 * size), event);
  sparks.emit(ring(48 * size, COLOURS.cream, 0.7), event);
  effects.shake.jolt(3 * size);
}

/** Once a tick, after its events. */
export function showTotals(effects: Effects, { clock }: State): void {
  const { damage, points, gathered, ownNumbers } = effects;
  for (const totals of [damage, points, gathered]) totals.show(ownNumbers, clock);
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

function showRewardEvent(effects: Effects, { clock }: State, event: GameEvent): void {
  const { sparks, ownSparks, numbers, gathered } = effects;
  switch (event.type) {
    case 'chestDropped':
      sparks.emit(starBurst(COLOURS.gold, 12, 320), event);
      break;
    case 'collected':
      ownSparks.emit(
        starBurst(event.kind === 'chest' ? COLOURS.gold : COLOURS.cyan, 4, 160),
        event,
      );
      if (event.kind === 'quills') gathered.add(event, AMMO, clock);
      break;
    case 'offerPaid':
      numbers.show(`+${brief(event.points)}`, above(event, 70), PRIZE);
      sparks.emit(starBurst(COLOURS.gold, 8, 260), event);
      break;
    case 'levelledUp':
    case 'chose':
    case 'waveCleared':
      ownSparks.emit(ring(150, COLOURS.gold), event);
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
