/** It punishes staying on the floor, along all of which its tremors run. */
import type { ThumperRow } from '../../rules/enemies.ts';
import { AIRBORNE } from '../physics.ts';
import type { Enemy, State } from '../state.ts';
import { sendTremors } from '../threats/patterns.ts';
import { type Behaviour, begin, facePlayer } from './enemy.ts';
import { holdRange, standStill, walk } from './walking.ts';

type Thumper = Enemy<ThumperRow>;

function arrive(_state: State, enemy: Thumper): void {
  enemy.specialTicks = enemy.row.firstThumpTicks;
}

function step(state: State, enemy: Thumper): void {
  const { row } = enemy;
  if (enemy.action === 'windUp') {
    standStill(state, enemy);
    if (enemy.actionTicks >= row.tremor.warningTicks) begin(state, enemy, 'recover');
  } else if (enemy.action === 'recover') {
    standStill(state, enemy);
    if (enemy.actionTicks < row.recoverTicks) return;
    enemy.specialTicks = row.thumpTicks;
    begin(state, enemy, 'move');
  } else {
    lope(state, enemy);
  }
}

function lope(state: State, enemy: Thumper): void {
  const { row } = enemy;
  facePlayer(state, enemy);
  holdRange(state, enemy, {
    preferred: row.preferredDistance,
    retreatWithin: row.retreatDistance,
    strafeTicks: row.strafeTicks,
    strafeSpeedShare: 1,
  });
  walk(state, enemy);
  if (enemy.specialTicks > 0 || enemy.surface === AIRBORNE) return;
  sendTremors(state, enemy, row.tremor);
  begin(state, enemy, 'windUp');
}

export const thumper: Behaviour<ThumperRow> = { arrive, step };
