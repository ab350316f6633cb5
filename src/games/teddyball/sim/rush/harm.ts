/** How perks hurt what a ball has not touched: one thing, a circle, a line, or by lightning. */
import { distance, type Point } from '../../../../engine/collision.ts';
import { cheapest } from '../../../../engine/lists.ts';
import { pick } from '../../../../engine/random.ts';
import { distanceToShape } from '../../level/layout.ts';
import { damageBoss } from '../boss/damage.ts';
import { damagePart, touch } from '../damage.ts';
import { damageEnemy, isPresent } from '../enemies.ts';
import { report } from '../events.ts';
import type { Boss, Enemy, Part } from '../state.ts';
import { openTargetsOf } from '../targets.ts';
import type { RushState, Source } from './state.ts';

export function credit({ rush }: RushState, source: Source, hits: number): void {
  if (hits > 0) rush.dealt[source] = (rush.dealt[source] ?? 0) + hits;
}

export function announce(state: RushState, source: Source, place: Point): void {
  report(state, 'perkFired', place, { source });
}

export function hurtPart(state: RushState, part: Part, damage: number, source: Source): void {
  // An explosive beside it may have got there first.
  if (part.isGone) return;
  credit(state, source, Math.min(damage, part.hits));
  touch(state, part);
  damagePart(state, part, damage);
}

export function hurtBoss(state: RushState, boss: Boss, damage: number, source: Source): void {
  const hits = Math.min(damage, boss.hits);
  if (damageBoss(state, boss, hits)) credit(state, source, hits);
}

export function hurtEnemy(state: RushState, enemy: Enemy, damage: number): void {
  damageEnemy(state, enemy, state.rush.power.poppers > 0 ? enemy.health : damage);
}

/** Given a thing's middle and how far it reaches across and down. */
type Area = (middle: Point, reachX: number, reachY: number) => boolean;

function hurtIn(state: RushState, covers: Area, damage: number, source: Source): void {
  const { table } = state;
  for (const part of openTargetsOf(table)) {
    if (covers(part, part.halfWidth, part.halfHeight)) hurtPart(state, part, damage, source);
  }
  for (const enemy of table.enemies.filter(isPresent)) {
    if (covers(enemy, enemy.width / 2, enemy.height / 2)) hurtEnemy(state, enemy, damage);
  }
  const { boss } = table;
  if (boss && covers(boss, boss.radius, boss.radius)) hurtBoss(state, boss, damage, source);
}

export function hurtAround(
  state: RushState,
  place: Point,
  radius: number,
  damage: number,
  source: Source,
): void {
  const covers: Area = ({ x, y }, halfWidth, halfHeight) =>
    distanceToShape(place, { x, y, halfWidth, halfHeight, radius }) <= 0;
  hurtIn(state, covers, damage, source);
}

export function strikeLine(
  state: RushState,
  place: Point,
  line: 'row' | 'column',
  damage: number,
  source: Source,
): void {
  const half = state.rush.rules.gear.lineWidth / 2;
  const covers: Area = ({ x, y }, reachX, reachY) =>
    line === 'row' ? Math.abs(y - place.y) < reachY + half : Math.abs(x - place.x) < reachX + half;
  announce(state, source, place);
  report(state, 'lineStruck', place, { source, line });
  hurtIn(state, covers, damage, source);
}

/** The nearest first. A boss comes before any brick. */
export function nearestTargets({ table }: RushState, place: Point, count: number): (Part | Boss)[] {
  const parts = openTargetsOf(table)
    .map((part) => ({ part, away: distance(part, place) }))
    .sort((a, b) => a.away - b.away)
    .map(({ part }) => part);
  return [...(table.boss ? [table.boss] : []), ...parts].slice(0, count);
}

export function zap(state: RushState, from: Point, target: Part | Boss, source: Source): void {
  const damage = state.rush.rules.gear.lightningDamage;
  report(state, 'zapped', target, { source, from: { x: from.x, y: from.y } });
  if ('kind' in target) hurtPart(state, target, damage, source);
  else hurtBoss(state, target, damage, source);
}

/** Each bolt falls from the ceiling on the boss, or else on any target. */
export function callLightning(state: RushState, bolts: number, source: Source): void {
  const { rules, table, random } = state;
  for (let bolt = 0; bolt < bolts && (table.boss || table.openTargets > 0); bolt++) {
    const target = table.boss ?? pick(random, openTargetsOf(table));
    zap(state, { x: target.x, y: rules.table.ceiling }, target, source);
  }
}

/** The one that is nearest the paddle's line, and so the easiest to reach, goes last. */
export function hardestTarget({ table }: RushState): Part | undefined {
  return cheapest(openTargetsOf(table), ({ y }) => y);
}
