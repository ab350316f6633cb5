import { createEyes } from '../../../engine/bots/eyes.ts';
import { Hands } from '../../../engine/bots/hands.ts';
import type { HumanLimits } from '../../../engine/bots/limits.ts';
import type { Bot } from '../../../engine/game.ts';
import { type Input, NO_INPUT } from '../../../engine/input.ts';
import { at } from '../../../engine/lists.ts';
import { createRandom, type Seed } from '../../../engine/random.ts';
import { milliseconds } from '../../../engine/time.ts';
import { FIRE, PICK } from '../sim/buttons.ts';
import type { Offer, State } from '../sim/state.ts';
import { aimAt, chooseTarget, isWorthAQuill } from './aiming.ts';
import { chooseCard } from './cards.ts';
import { chooseKeys } from './footwork.ts';
import { forecast } from './forecast.ts';
import { chooseGoal } from './goals.ts';
import { observe, type SeenEnemy } from './observation.ts';

const THINK_TICKS = 4;
/** Reading an offer takes this many reaction times. */
const READING_REACTIONS = 3;

/** Gives the place of the card to take. */
export type CardChooser = (state: State, cards: Offer['cards']) => number;

/**
 * It sees enemies, shots and drops late. Its own body, its meters and the platforms it knows at
 * once, as a player does.
 */
export function createChoosingBot(
  limits: HumanLimits,
  seed: Seed,
  choose: CardChooser,
): Bot<State> {
  const eyes = createEyes(limits, observe);
  const hands = new Hands(limits, createRandom(seed));
  let target: SeenEnemy | undefined;
  let aim = 0;
  let ticksSinceThought = 0;
  let ticksReading = 0;

  function read(state: State, offer: Offer): Input {
    if (ticksReading++ < milliseconds(limits.reactionMs * READING_REACTIONS)) return NO_INPUT;
    ticksReading = 0;
    return { ...NO_INPUT, buttons: at(PICK, choose(state, offer.cards)) };
  }

  function fight(state: State): Input {
    const sighting = eyes(state);
    if (!sighting) return hands.act(aim);
    const { observation } = sighting;

    target = chooseTarget(state, observation, target?.id);
    if (target) aim = aimAt(state, target, sighting);

    if (++ticksSinceThought >= THINK_TICKS && !hands.busy) {
      ticksSinceThought = 0;
      const goal = chooseGoal(state, observation, target);
      const keys = chooseKeys(state, forecast(state, sighting), goal, hands.held, hands.lagTicks);
      const trigger = target && isWorthAQuill(state, target) ? FIRE : 0;
      hands.reachFor({ ...keys, buttons: keys.buttons | trigger });
    }
    return hands.act(aim);
  }

  return { play: (state: State): Input => (state.offer ? read(state, state.offer) : fight(state)) };
}

export function createBot(limits: HumanLimits, seed: Seed): Bot<State> {
  return createChoosingBot(limits, seed, chooseCard);
}
