/** Runs in which the bot fights as well as ever, but takes its cards at random. */
import { advanceBotRun, type BotRunRequest, startBotRun } from '../../../engine/bots/bot-run.ts';
import { seedFrom } from '../../../engine/hashes.ts';
import { at } from '../../../engine/lists.ts';
import { createRandom, wholeBetween } from '../../../engine/random.ts';
import type { RuleSet } from '../../../engine/rule-set.ts';
import { phaseOf } from '../../../engine/run.ts';
import type { Choice, Trial } from '../../../engine/subject/records.ts';
import type { Choices } from '../../../engine/subject/subject.ts';
import { type CardChooser, createChoosingBot } from '../bot/index.ts';
import type { Rules } from '../rules/index.ts';
import { isSwarm } from '../sim/scaling.ts';
import type { State } from '../sim/state.ts';

/** A later pick has few waves left to show its worth in, and would only water down the rest. */
const LAST_COUNTED_WAVE = 10;

function playTrial(ruleSet: RuleSet<Rules, State>, request: BotRunRequest): Trial {
  const random = createRandom(seedFrom(`picks ${request.nonce}`));
  const choices: Choice[] = [];
  const choose: CardChooser = ({ wave }, cards) => {
    const place = wholeBetween(random, 0, cards.length - 1);
    const offered = cards.map(({ id }) => id);
    if (wave.number <= LAST_COUNTED_WAVE) {
      choices.push({ stage: wave.number, offered, taken: at(offered, place) });
    }
    return place;
  };

  const game: typeof ruleSet.game = {
    ...ruleSet.game,
    createBot: (limits, seed) => createChoosingBot(limits, seed, choose),
  };
  const botRun = startBotRun({ ...ruleSet, game }, request);
  const { state } = botRun.run;
  while (phaseOf(botRun.run) !== 'over' && !isSwarm(state.rules, state.wave.number)) {
    advanceBotRun(botRun);
  }
  return { choices, stageReached: state.wave.number };
}

export const UPGRADE_CHOICES: Choices<Rules, State> = {
  optionsOf: ({ upgrades }) =>
    upgrades.map(({ id, name, rarity }) => ({ id, name, group: rarity })),
  playTrial,
};
