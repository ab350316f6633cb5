import type { Bot } from '../../../engine/game.ts';
import { type Input, NO_INPUT } from '../../../engine/input.ts';
import { FLAP, RETIRE } from '../sim/buttons.ts';
import type { State } from '../sim/state.ts';

/** Often enough to stay under the ceiling. */
const FLAP_TICKS = 10;

/** It flies one way and flaps in time, whatever it meets. A second player's flies the other way. */
export function createMindlessBot(player: number): Bot<State> {
  const moveX = player % 2 === 0 ? 1 : -1;
  let tick = 0;

  function play({ choosing }: State): Input {
    if (choosing) return { ...NO_INPUT, buttons: RETIRE };
    return { ...NO_INPUT, moveX, buttons: tick++ % FLAP_TICKS === 0 ? FLAP : 0 };
  }

  return { play };
}
