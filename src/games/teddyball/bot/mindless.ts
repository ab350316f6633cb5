import type { Bot } from '../../../engine/game.ts';
import { type Input, NO_INPUT } from '../../../engine/input.ts';
import { at, cheapest } from '../../../engine/lists.ts';
import { PICK, SERVE, SKIP } from '../sim/buttons.ts';
import type { Fork, Offer } from '../sim/rush/state.ts';
import type { State } from '../sim/state.ts';
import { steerToward } from '../sim/steering.ts';

/** It keeps under the lowest ball and serves at once. It aims at nothing and dodges nothing. */
export function createMindlessBot(): Bot<State> {
  let tick = 0;
  let answered: Fork | Offer | undefined;

  function play({ rules, paddle, table, rush }: State): Input {
    if (rush?.choice) {
      // The first way, and the first card. When it cannot pay for that, it skips.
      const isRefused = rush.choice === answered;
      answered = rush.choice;
      return { ...NO_INPUT, buttons: isRefused ? SKIP : at(PICK, 0) };
    }
    const lowest = cheapest(table.balls, ({ y }) => -y);
    return {
      ...NO_INPUT,
      moveX: steerToward(rules.paddle, paddle.x, lowest?.x ?? paddle.x),
      buttons: tick++ % 2 === 0 ? SERVE : 0,
    };
  }

  return { play };
}
