import type { SplitterRow } from '../../rules/enemies.ts';
import { rowOf } from '../../rules/roles.ts';
import { feetOf } from '../physics.ts';
import type { Enemy, State } from '../state.ts';
import { chase } from './chaser.ts';
import { type Behaviour, createEnemy } from './enemy.ts';

type Splitter = Enemy<SplitterRow>;

function split(state: State, parent: Splitter): void {
  const { splitsInto, splitlings, burstSideways, burstUpward } = parent.row;
  const { width, height } = rowOf(state.rules, splitsInto);
  for (let index = 0; index < splitlings; index++) {
    const side = index % 2 === 0 ? -1 : 1;
    const child = createEnemy(state, splitsInto, {
      x: parent.x + (side * width) / 2,
      y: feetOf(parent) - height / 2,
    });
    child.vx = side * burstSideways;
    child.vy = -burstUpward;
  }
}

export const splitter: Behaviour<SplitterRow> = { step: chase, die: split };
