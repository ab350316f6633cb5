import type { Bot } from '../../../engine/game.ts';
import { type Input, NO_INPUT } from '../../../engine/input.ts';
import { cheapest } from '../../../engine/lists.ts';
import { SERVE } from '../sim/buttons.ts';
import type { State } from '../sim/state.ts';
import { steerToward } from '../sim/steering.ts';

/** It keeps under the lowest ball and serves at once. It aims at nothing and dodges nothing. */
export function createMindlessBot(): Bot<State> {
  let tick = 0;

  function play({ rules, paddle, table }: State): Input {
    const lowest = cheapest(table.balls, ({ y }) => -y);
    return {
      ...NO_INPUT,
      moveX: steerToward(rules.paddle, paddle.x, lowest?.x ?? paddle.x),
      buttons: tick++ % 2 === 0 ? SERVE : 0,
    };
  }

  return { play };
}
