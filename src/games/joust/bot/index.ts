import { createEyes, type Sighting } from '../../../engine/bots/eyes.ts';
import { Hands, type Keys } from '../../../engine/bots/hands.ts';
import type { HumanLimits } from '../../../engine/bots/limits.ts';
import type { Bot } from '../../../engine/game.ts';
import { type Input, NO_INPUT } from '../../../engine/input.ts';
import { at } from '../../../engine/lists.ts';
import { createRandom, type Seed } from '../../../engine/random.ts';
import { TICKS_PER_SECOND } from '../../../engine/time.ts';
import { FLAP, RETIRE } from '../sim/buttons.ts';
import { isRiding } from '../sim/queries.ts';
import type { Player, State } from '../sim/state.ts';
import { forecast } from './forecast.ts';
import { chooseGoal } from './goals.ts';
import { chooseManoeuvre } from './manoeuvres.ts';
import { type Observation, observe } from './observation.ts';

const THINK_TICKS = 3;

/**
 * A flap is a tap, whose release takes no thought. So the hands drum with two fingers, and each
 * change of finger is one press.
 */
function otherFinger(finger: number): number {
  return finger === 0b01 ? 0b10 : 0b01;
}

/**
 * It sees the others and the eggs late. Its own bird and the ledges it knows at once, as a player
 * does. It retires when it has won.
 */
export function createBot(limits: HumanLimits, seed: Seed, playerId: number): Bot<State> {
  const eyes = createEyes(limits, (state: State) => observe(state, playerId));
  const hands = new Hands(limits, createRandom(seed));
  const flapTicks = Math.max(TICKS_PER_SECOND / limits.pressesPerSecond, hands.lagTicks + 2);
  let ticksSinceThought = 0;

  function think(state: State, player: Player, sighting: Sighting<Observation>): Keys {
    const heldDirection = hands.held.moveX;
    const tap = otherFinger(hands.held.buttons);
    if (player.held) return { moveX: heldDirection, moveY: 0, buttons: tap };

    const expected = forecast(state, sighting);
    const manoeuvre = chooseManoeuvre({
      state,
      player,
      forecast: expected,
      goal: chooseGoal(state, player, expected),
      reflexes: { heldDirection, lagTicks: hands.lagTicks, flapTicks },
    });
    const buttons = manoeuvre?.flapDelay === 0 ? tap : hands.held.buttons;
    return { moveX: manoeuvre?.direction ?? 0, moveY: 0, buttons };
  }

  function play(state: State): Input {
    if (state.choosing) return { ...NO_INPUT, buttons: RETIRE };
    const player = at(state.players, playerId);
    const sighting = eyes(state);

    ticksSinceThought++;
    if (sighting && isRiding(player) && !hands.busy && ticksSinceThought >= THINK_TICKS) {
      ticksSinceThought = 0;
      hands.reachFor(think(state, player, sighting));
    }
    const fingerBefore = hands.held.buttons;
    const { moveX, buttons: finger } = hands.act(0);
    return { ...NO_INPUT, moveX, buttons: finger === fingerBefore ? 0 : FLAP };
  }

  return { play };
}
