/** It punishes trusting homing: it swallows seeking quills, and spits them back. */
import type { AnglerRow } from '../../rules/enemies.ts';
import { fireAtPlayer } from '../enemy-shots.ts';
import type { Enemy, State } from '../state.ts';
import { type Behaviour, begin } from './enemy.ts';
import { hoverBeside } from './flying.ts';

type Angler = Enemy<AnglerRow>;

function arrive(state: State, enemy: Angler): void {
  begin(state, enemy, 'lure');
}

function step(state: State, enemy: Angler): void {
  const { row, action, actionTicks } = enemy;
  hoverBeside(state, enemy, row.preferredDistance, row.hoverHeight);

  if (action === 'lure' && actionTicks >= row.litTicks) begin(state, enemy, 'windUp');
  if (action === 'windUp' && actionTicks >= row.windUpTicks) spit(state, enemy);
  if (action === 'move' && actionTicks >= row.darkTicks) begin(state, enemy, 'lure');
}

function spit(state: State, enemy: Angler): void {
  const { shotSpeed, mostShots, spreadAngle } = enemy.row;
  fireAtPlayer(state, enemy, shotSpeed, Math.min(mostShots, 1 + enemy.swallowed), spreadAngle);
  enemy.swallowed = 0;
  begin(state, enemy, 'move');
}

export const angler: Behaviour<AnglerRow> = { arrive, step };
