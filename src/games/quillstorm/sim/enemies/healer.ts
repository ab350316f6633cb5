import { distance, type Point } from '../../../../engine/collision.ts';
import { cheapest } from '../../../../engine/lists.ts';
import { length } from '../../../../engine/maths.ts';
import type { HealerRow } from '../../rules/enemies.ts';
import type { Enemy, State } from '../state.ts';
import { type Behaviour, begin, facePlayer, speedOf } from './enemy.ts';
import { flyToward, inSky } from './flying.ts';

type Healer = Enemy<HealerRow>;

function arrive({ rules }: State, enemy: Healer): void {
  if (!rules.compat.healersArriveReady) enemy.specialTicks = enemy.row.healTicks;
}

function step(state: State, enemy: Healer): void {
  const { row } = enemy;
  const fleeing = distance(enemy, state.player) < row.fleeDistance;
  const speed = speedOf(enemy) * (fleeing ? row.fleeSpeedShare : 1);
  flyToward(state, enemy, station(state, enemy, fleeing), speed);
  facePlayer(state, enemy);

  if (enemy.action === 'cast' && enemy.actionTicks >= row.castTicks) begin(state, enemy, 'move');
  if (enemy.specialTicks === 0) healWeakest(state, enemy);
}

/** Its place on the circle around the player: when it has the leisure, toward a wounded ally. */
function station(state: State, enemy: Healer, fleeing: boolean): Point {
  const { player } = state;
  const { preferredDistance, allyPull } = enemy.row;
  const ally = fleeing ? undefined : weakestAlly(state, enemy, Infinity);
  const dx = enemy.x - player.x + (ally ? ally.x - player.x : 0) * allyPull;
  const dy = enemy.y - player.y + (ally ? ally.y - player.y : 0) * allyPull;

  const away = length(dx, dy);
  const stretch = preferredDistance / away;
  const wanted =
    away === 0
      ? { x: player.x, y: player.y - preferredDistance }
      : { x: player.x + dx * stretch, y: player.y + dy * stretch };
  return isInSky(state, enemy, wanted) ? wanted : wayOut(state, enemy, wanted);
}

function isInSky(state: State, enemy: Healer, { x, y }: Point): boolean {
  const nearest = inSky(state, enemy, x, y);
  return nearest.x === x && nearest.y === y;
}

/** The nearest place where its circle meets the edge of the sky, so that no corner traps it. */
function wayOut(state: State, enemy: Healer, wanted: Point): Point {
  const { player } = state;
  const radius = enemy.row.preferredDistance;
  const halfChord = (offset: number): number => Math.sqrt(radius * radius - offset * offset);

  const crossings: Point[] = [];
  for (const side of [-1, 1]) {
    const corner = inSky(state, enemy, side * Infinity, side * Infinity);
    for (const turn of [-1, 1]) {
      if (Math.abs(corner.x - player.x) < radius) {
        crossings.push({ x: corner.x, y: player.y + turn * halfChord(corner.x - player.x) });
      }
      if (Math.abs(corner.y - player.y) < radius) {
        crossings.push({ x: player.x + turn * halfChord(corner.y - player.y), y: corner.y });
      }
    }
  }
  const open = crossings.filter((place) => isInSky(state, enemy, place));
  return cheapest(open, (place) => distance(place, wanted)) ?? enemy;
}

/** A healer with nobody to help asks every tick, so the quickest tests come first. */
function weakestAlly({ enemies }: State, healer: Enemy, range: number): Enemy | undefined {
  let weakest: Enemy | undefined;
  for (const ally of enemies) {
    if (Math.abs(ally.x - healer.x) > range || ally.health >= ally.maxHealth) continue;
    if (ally === healer || ally.isBoss || distance(healer, ally) > range) continue;
    if (!weakest || ally.health < weakest.health) weakest = ally;
  }
  return weakest;
}

function healWeakest(state: State, enemy: Healer): void {
  const { healRange, healShare, healTicks } = enemy.row;
  const patient = weakestAlly(state, enemy, healRange);
  if (!patient) return;

  const amount = Math.min(patient.maxHealth * healShare, patient.maxHealth - patient.health);
  patient.health += amount;
  enemy.patientId = patient.id;
  enemy.specialTicks = healTicks;
  begin(state, enemy, 'cast');
  state.events.push({ type: 'enemyHealed', x: patient.x, y: patient.y, amount });
}

export const healer: Behaviour<HealerRow> = { arrive, step };
