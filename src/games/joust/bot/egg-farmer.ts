import type { HumanLimits } from '../../../engine/bots/limits.ts';
import type { Bot } from '../../../engine/game.ts';
import type { Seed } from '../../../engine/random.ts';
import type { State } from '../sim/state.ts';
import { createBot } from './index.ts';

/**
 * The usual bot, but it lets each rider's first egg hatch in the hope of a second purse, and goes
 * only for later ones. It still takes an egg that it happens to fly into.
 */
export function createEggFarmer(limits: HumanLimits, seed: Seed, playerId: number): Bot<State> {
  const bot = createBot(limits, seed, playerId);
  return {
    play: (state: State) =>
      bot.play({ ...state, eggs: state.eggs.filter(({ hatchesAs }) => hatchesAs.defeats > 1) }),
  };
}
