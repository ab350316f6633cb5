/** Runs in which the bot fights as well as ever, but takes its cards at random. */
import { advanceBotRun, type BotRunRequest, startBotRun } from '../../../engine/bots/bot-run.ts';
import type { Game } from '../../../engine/game.ts';
import { seedFrom } from '../../../engine/hashes.ts';
import { at } from '../../../engine/lists.ts';
import { createRandom, wholeBetween } from '../../../engine/random.ts';
import { phaseOf } from '../../../engine/run.ts';
import { type CardChooser, createChoosingBot } from '../../../games/quillstorm/bot/index.ts';
import type { Rules } from '../../../games/quillstorm/rules/index.ts';
import { isSwarm } from '../../../games/quillstorm/sim/scaling.ts';
import type { State } from '../../../games/quillstorm/sim/state.ts';
import type { Choice, Trial } from '../records.ts';
import type { Choices } from '../subject.ts';

/** A later pick has few waves left to show its worth in, and would only water down the rest. */
const LAST_COUNTED_WAVE = 10;

function playTrial(game: Game<Rules, State>, request: BotRunRequest): Trial {
  const random = createRandom(seedFrom(`picks ${request.nonce}`));
  const choices: Choice[] = [];
  const choose: CardChooser = ({ wave }, cards) => {
    const place = wholeBetween(random, 0, cards.length - 1);
    const offered = cards.map(({ name }) => name);
    if (wave.number <= LAST_COUNTED_WAVE) {
      choices.push({ stage: wave.number, offered, taken: at(offered, place) });
    }
    return place;
  };

  const botRun = startBotRun(
    { ...game, createBot: (limits, seed) => createChoosingBot(limits, seed, choose) },
    request,
  );
  const { state } = botRun.run;
  while (phaseOf(botRun.run) !== 'over' && !isSwarm(state.rules, state.wave.number)) {
    advanceBotRun(botRun);
  }
  return { choices, stageReached: state.wave.number };
}

export const UPGRADE_CHOICES: Choices<Rules, State> = {
  optionsOf: ({ upgrades }) => upgrades.map(({ name, rarity }) => ({ name, group: rarity })),
  playTrial,
};
