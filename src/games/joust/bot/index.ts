import { createEyes, type Sighting } from '../../../engine/bots/eyes.ts';
import { Hands } from '../../../engine/bots/hands.ts';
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
 * It sees the others and the eggs late. Its own bird and the ledges it knows at once, as a player
 * does. It retires when it has won.
 */
export function createBot(limits: HumanLimits, seed: Seed, playerId: number): Bot<State> {
  const eyes = createEyes(limits, (state: State) => observe(state, playerId));
  const hands = new Hands(limits, createRandom(seed));
  const flapTicks = TICKS_PER_SECOND / limits.pressesPerSecond + FLAP_SLACK_TICKS;
  let ticksToThought = 0;

  function think(state: State, player: Player, sighting: Sighting<Observation>): void {
    const heldDirection = hands.held.moveX;
    if (player.held) {
      hands.reachFor(hands.held, FLAP);
      return;
    }

    const expected = forecast(state, player, sighting);
    const manoeuvre = chooseManoeuvre({
      state,
      player,
      forecast: expected,
      goal: chooseGoal(state, player, expected),
      reflexes: { heldDirection, lagTicks: hands.lagTicks, flapTicks },
    });
    const keys = { moveX: manoeuvre?.direction ?? 0, moveY: 0, buttons: 0 };
    hands.reachFor(keys, manoeuvre?.flapDelay === 0 ? FLAP : 0);
  }

  function play(state: State): Input {
    if (state.choosing) return { ...NO_INPUT, buttons: RETIRE };
    const player = at(state.players, playerId);
    const sighting = eyes(state);

    ticksToThought--;
    // A choice made before the fingers are rested would be stale when it lands.
    if (sighting && isRiding(player) && !hands.busy && hands.rested && ticksToThought <= 0) {
      ticksToThought = THINK_TICKS;
      think(state, player, sighting);
    }
    return { ...hands.act(0), aim: 0 };
  }

  return { play };
}
