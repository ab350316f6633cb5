/** It punishes holding fire down: what hits its raised mirror comes back. */
import type { GlinterRow } from '../../rules/enemies.ts';
import type { Enemy, State } from '../state.ts';
import { chase } from './chaser.ts';
import { type Behaviour, begin } from './enemy.ts';

type Glinter = Enemy<GlinterRow>;

/** With its mirror up, so that no build kills it before it has shown it. */
function arrive(state: State, enemy: Glinter): void {
  begin(state, enemy, 'mirror');
}

function step(state: State, enemy: Glinter): void {
  const { row, action, actionTicks } = enemy;
  if (enemy.reloadTicks > 0) enemy.reloadTicks--;
  chase(state, enemy);

  if (action === 'move' && actionTicks >= row.openTicks) begin(state, enemy, 'windUp');
  if (action === 'windUp' && actionTicks >= row.windUpTicks) begin(state, enemy, 'mirror');
  if (action === 'mirror' && actionTicks >= row.mirrorTicks) begin(state, enemy, 'move');
}

export const glinter: Behaviour<GlinterRow> = { arrive, step };
