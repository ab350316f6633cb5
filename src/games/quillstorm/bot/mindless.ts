import type { Bot } from '../../../engine/game.ts';
import { type Input, NO_INPUT } from '../../../engine/input.ts';
import { at, cheapest } from '../../../engine/lists.ts';
import { atan2 } from '../../../engine/maths.ts';
import { FIRE, PICK } from '../sim/buttons.ts';
import type { State } from '../sim/state.ts';
import { isChoosing } from '../sim/step.ts';

/** Of any choice that is not among cards, too, it takes the first. */
function placeToPick({ offer }: State): number {
  const place = offer?.cards.findIndex(({ effects }) => effects.prosperity !== undefined);
  return Math.max(0, place ?? 0);
}

function aimAtNearest({ player, enemies }: State): number {
  const nearest = cheapest(
    enemies,
    ({ x, y }) => (x - player.x) * (x - player.x) + (y - player.y) * (y - player.y),
  );
  return nearest ? atan2(nearest.y - player.y, nearest.x - player.x) : player.aim;
}

/**
 * It walks from wall to wall, never jumps, holds fire at the nearest enemy, and takes a Prosperity
 * card or else the first.
 */
export function createMindlessBot(): Bot<State> {
  let moveX = 1;

  function play(state: State): Input {
    if (isChoosing(state)) return { ...NO_INPUT, buttons: at(PICK, placeToPick(state)) };
    const { player, rules } = state;
    if (player.x + player.width >= rules.world.width) moveX = -1;
    if (player.x - player.width <= 0) moveX = 1;
    return { moveX, moveY: 0, aim: aimAtNearest(state), buttons: FIRE };
  }

  return { play };
}
