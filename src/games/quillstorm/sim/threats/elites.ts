import { distance } from '../../../../engine/collision.ts';
import { roundHalfUp, signOf } from '../../../../engine/maths.ts';
import { TICK_SECONDS } from '../../../../engine/time.ts';
import type { Habit, ModifierId, ModifierRows } from '../../rules/threats.ts';
import type { AscentState } from '../ascent/state.ts';
import { createEnemy } from '../enemies/enemy.ts';
import { isSolid } from '../enemy-search.ts';
import { fireRing } from '../enemy-shots.ts';
import { emit } from '../events.ts';
import { feetOf, keepInside } from '../physics.ts';
import { scaleFor } from '../scaling.ts';
import type { Enemy } from '../state.ts';
import { addMenace } from './menaces.ts';
import type { Elite } from './state.ts';
import { bindTo, countSummoned } from './summons.ts';

function modifiersOf({ ascent }: AscentState): ModifierRows {
  return ascent.rules.threats.elites.modifiers;
}

/** Makes an elite of an enemy that has just arrived. */
export function promote(state: AscentState, enemy: Enemy, modifiers: readonly ModifierId[]): void {
  const rules = state.ascent.rules.threats.elites;
  const { row } = enemy;
  const scale = scaleFor(state, row);
  const health = roundHalfUp((row.health * rules.health + rules.extraHealth) * scale.health);
  const speedScale = scale.speed * (modifiers.includes('swift') ? rules.modifiers.swift.speed : 1);
  const height = roundHalfUp(row.height * rules.size);
  Object.assign(enemy, {
    y: feetOf(enemy) - height / 2,
    width: roundHalfUp(row.width * rules.size),
    height,
    health,
    maxHealth: health,
    damageScale: scale.damage * rules.damage,
    speedScale,
    warmSpeedScale: speedScale,
    points: row.points * rules.points,
    loot: 'chest',
    elite: { modifiers, ticks: 0, mended: 0 },
  } satisfies Partial<Enemy>);
  keepInside(state.rules.world, enemy);
  emit(state, 'eliteArrived', enemy);
}

/** How far the wind-up of a habit has come, from 0 before it begins to 1. */
export function windUpOf({ ticks }: Elite, { everyTicks, windUpTicks }: Habit): number {
  return Math.max(0, 1 - (everyTicks - (ticks % everyTicks)) / windUpTicks);
}

export function isMending(state: AscentState, enemy: Enemy, elite: Elite): boolean {
  const { afterTicks, mostShare } = modifiersOf(state).mending;
  return (
    elite.modifiers.includes('mending') &&
    enemy.health < enemy.maxHealth &&
    state.clock - enemy.lastHitAt >= afterTicks &&
    elite.mended < enemy.maxHealth * mostShare
  );
}

export function stepElites(state: AscentState): void {
  for (const enemy of state.enemies) enemy.exposure = 1;
  for (const enemy of state.enemies) {
    if (enemy.elite && isSolid(enemy) && enemy.frozenTicks === 0) act(state, enemy, enemy.elite);
  }
}

function act(state: AscentState, enemy: Enemy, elite: Elite): void {
  const { barbed, teeming } = modifiersOf(state);
  const has = (id: ModifierId): boolean => elite.modifiers.includes(id);
  elite.ticks++;

  if (has('warding')) ward(state, enemy);
  if (isMending(state, enemy, elite)) mend(state, enemy, elite);
  if (has('barbed') && elite.ticks % barbed.everyTicks === 0) {
    fireRing(state, enemy, barbed.shotSpeed, barbed.shots);
  }
  if (has('teeming') && elite.ticks % teeming.everyTicks === 0) hatch(state, enemy);
}

function ward(state: AscentState, warder: Enemy): void {
  const { radius, damageShare } = modifiersOf(state).warding;
  for (const enemy of state.enemies) {
    if (!enemy.elite && distance(enemy, warder) <= radius) enemy.exposure = damageShare;
  }
}

function mend(state: AscentState, enemy: Enemy, elite: Elite): void {
  const rate = enemy.maxHealth * modifiersOf(state).mending.sharePerSecond;
  const amount = Math.min(rate * TICK_SECONDS, enemy.maxHealth - enemy.health);
  enemy.health += amount;
  elite.mended += amount;
}

function hatch(state: AscentState, parent: Enemy): void {
  const { kind, mostAlive, tossSpeed } = modifiersOf(state).teeming;
  if (countSummoned(state, parent) >= mostAlive) return;
  const young = createEnemy(state, kind, parent);
  bindTo(young, parent.id);
  // Away from the player, who so has time to see it.
  young.vx = (signOf(parent.x - state.player.x) * tossSpeed) / 2;
  young.vy = -tossSpeed;
  state.events.push({ type: 'arrived', x: young.x, y: young.y, kind });
}

/** Before its loot is dropped. Of a wave's elites, only the last to die leaves the chest. */
export function settleElite(state: AscentState, enemy: Enemy, elite: Elite): void {
  const { wave } = state;
  if (++wave.elitesKilled < wave.elites.length) enemy.loot = 'usual';
  if (!elite.modifiers.includes('volatile')) return;
  const { burst } = modifiersOf(state).volatile;
  addMenace(state, enemy, burst, { x: enemy.x, y: enemy.y, lifeTicks: burst.lifeTicks });
}
