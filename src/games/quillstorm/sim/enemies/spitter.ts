import type { SpitterRow } from '../../rules/enemies.ts';
import { fireAtPlayer } from '../enemy-shots.ts';
import { AIRBORNE } from '../physics.ts';
import type { Enemy, State } from '../state.ts';
import { type Behaviour, begin, facePlayer } from './enemy.ts';
import { holdRange, standStill, walk } from './walking.ts';

type Spitter = Enemy<SpitterRow>;

function arrive(_state: State, enemy: Spitter): void {
  enemy.reloadTicks = Math.round(enemy.row.shotTicks * enemy.row.firstShotShare);
}

function step(state: State, enemy: Spitter): void {
  const { row } = enemy;
  facePlayer(state, enemy);
  enemy.reloadTicks--;

  if (enemy.reloadTicks <= 0) {
    fireAtPlayer(state, enemy, row.shotSpeed);
    enemy.reloadTicks = row.shotTicks;
    begin(state, enemy, 'move');
  } else if (enemy.reloadTicks === row.windUpTicks) {
    begin(state, enemy, 'windUp');
  }

  if (enemy.action === 'windUp' || enemy.surface === AIRBORNE) {
    standStill(state, enemy);
    return;
  }
  holdRange(state, enemy, {
    preferred: row.preferredDistance,
    retreatWithin: row.retreatDistance,
    strafeTicks: row.strafeTicks,
    strafeSpeedShare: row.strafeSpeedShare,
  });
  walk(state, enemy);
}

export const spitter: Behaviour<SpitterRow> = { arrive, step };
