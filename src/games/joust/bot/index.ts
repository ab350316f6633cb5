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

const THINK_TICKS = 2;
/** Steering takes some of the presses, so a climb is this much slower than the hands allow. */
const FLAP_SLACK_TICKS = 6;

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
  const pressTicks = TICKS_PER_SECOND / limits.pressesPerSecond;
  const flapTicks = pressTicks + FLAP_SLACK_TICKS;
  let ticksToThought = 0;

  function think(state: State, player: Player, sighting: Sighting<Observation>): Keys {
    const heldDirection = hands.held.moveX;
    const tap = otherFinger(hands.held.buttons);
    if (player.held) return { moveX: heldDirection, moveY: 0, buttons: tap };

    const expected = forecast(state, player, sighting);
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

    ticksToThought--;
    if (sighting && isRiding(player) && !hands.busy && ticksToThought <= 0) {
      ticksToThought = THINK_TICKS;
      hands.reachFor(think(state, player, sighting));
    }
    const before = hands.held;
    const { moveX, buttons: finger } = hands.act(0);
    const flaps = finger !== before.buttons;
    const presses = Number(flaps) + Number(moveX !== 0 && moveX !== before.moveX);
    // A choice made before the fingers are ready would be stale when it lands.
    if (presses > 0) ticksToThought = presses * pressTicks - hands.lagTicks;
    return { moveX, moveY: 0, aim: 0, buttons: flaps ? FLAP : 0 };
  }

  return { play };
}
