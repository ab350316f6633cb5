import { fireAtPlayer } from '../enemy-shots.ts';
import { AIRBORNE } from '../physics.ts';
import type { Enemy, State } from '../state.ts';
import { type Behaviour, begin, facePlayer } from './enemy.ts';
import { holdRange, standStill, walk } from './walking.ts';

function arrive({ rules }: State, enemy: Enemy): void {
  enemy.reloadTicks = Math.round(rules.enemies.spitter.shotTicks / 2);
}

function step(state: State, enemy: Enemy): void {
  const row = state.rules.enemies.spitter;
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
    strafeSpeedShare: 1,
  });
  walk(state, enemy);
}

export const spitter: Behaviour = { arrive, step };
