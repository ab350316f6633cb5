/** It punishes standing still. Nothing reaches it in the canopy, so it always gets one drop. */
import { lerp } from '../../../../engine/maths.ts';
import type { WeaverRow } from '../../rules/enemies.ts';
import type { Enemy, State } from '../state.ts';
import { addMenace } from '../threats/menaces.ts';
import { canopyOf, playersGround } from '../threats/patterns.ts';
import { type Behaviour, begin, facePlayer, speedOf } from './enemy.ts';
import { flyToward } from './flying.ts';

type Weaver = Enemy<WeaverRow>;

function arrive(state: State, enemy: Weaver): void {
  begin(state, enemy, 'lurk');
}

function step(state: State, enemy: Weaver): void {
  switch (enemy.action) {
    case 'lurk':
      lurk(state, enemy);
      break;
    case 'drop':
      drop(state, enemy);
      break;
    case 'recover':
      facePlayer(state, enemy);
      if (enemy.actionTicks >= enemy.row.hangTicks) begin(state, enemy, 'move');
      break;
    default:
      climb(state, enemy);
  }
}

function lurk(state: State, enemy: Weaver): void {
  const { player, rules } = state;
  const { lurkSpeed, longestLurkTicks } = enemy.row;
  const overhead = { x: player.x, y: canopyOf(state) };
  facePlayer(state, enemy);
  const away = flyToward(state, enemy, overhead, lurkSpeed * enemy.speedScale);
  const isOverhead = away < rules.enemyCommon.reachedWithin;
  if (isOverhead || enemy.actionTicks >= longestLurkTicks) spinThread(state, enemy);
}

function spinThread(state: State, enemy: Weaver): void {
  const { thread, snareTicks, snareGrowthTicks } = enemy.row;
  const ground = playersGround(state);
  const snaredTicks = Math.max(0, (state.ascent?.stillTicks ?? 0) - snareTicks);
  addMenace(state, enemy, thread, {
    x: enemy.x,
    y: ground / 2,
    height: ground,
    lifeTicks: thread.lifeTicks,
    damageFactor: 1 + snaredTicks / snareGrowthTicks,
    stripsShields: snaredTicks > 0,
  });
  enemy.target = { x: enemy.x, y: ground - enemy.height };
  enemy.vx = 0;
  enemy.vy = 0;
  begin(state, enemy, 'drop');
}

function drop(state: State, enemy: Weaver): void {
  const { warningTicks, lifeTicks } = enemy.row.thread;
  if (enemy.actionTicks <= warningTicks) return;
  const ticksLeft = warningTicks + lifeTicks - enemy.actionTicks;
  enemy.y = lerp(enemy.y, enemy.target.y, 1 / (ticksLeft + 1));
  if (ticksLeft <= 0) begin(state, enemy, 'recover');
}

function climb(state: State, enemy: Weaver): void {
  const away = flyToward(state, enemy, { x: enemy.x, y: canopyOf(state) }, speedOf(enemy));
  if (away < state.rules.enemyCommon.reachedWithin) begin(state, enemy, 'lurk');
}

export const weaver: Behaviour<WeaverRow> = { arrive, step };
