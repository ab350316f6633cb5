import { feetOf } from '../physics.ts';
import type { Enemy, State } from '../state.ts';
import { chase } from './chaser.ts';
import { type Behaviour, createEnemy } from './enemy.ts';

const BURST_SIDEWAYS = 110;
const BURST_UPWARD = 300;

function split(state: State, parent: Enemy): void {
  const { splitter, splitling } = state.rules.enemies;
  for (let index = 0; index < splitter.splitlings; index++) {
    const side = index % 2 === 0 ? -1 : 1;
    const child = createEnemy(state, 'splitling', {
      x: parent.x + (side * splitling.width) / 2,
      y: feetOf(parent) - splitling.height / 2,
    });
    child.vx = side * BURST_SIDEWAYS;
    child.vy = -BURST_UPWARD;
  }
}

export const splitter: Behaviour = { step: chase, die: split };
