/** A game for tests of what is kept: a point for each press, a campaign, and custom levels. */
import { NO_INPUT } from '../../engine/input.ts';
import { CUSTOM_LEVEL_OPTION, levelOption, playersOption } from '../../engine/options.ts';

export const POINT = 1;
export const WIN = 2;
export const LOSE = 4;

function modeOf(name) {
  return {
    ruleSets: { [`${name}-1`]: async () => ({ longestRunTicks: 100_000, compat: {} }) },
    currentRules: `${name}-1`,
    isRanked: name === 'marathon',
    options: () => ({
      players: playersOption(1),
      level: levelOption(3),
      custom: CUSTOM_LEVEL_OPTION,
    }),
  };
}

const game = {
  id: 'counting',
  defaultMode: 'campaign',
  modes: { campaign: modeOf('campaign'), marathon: modeOf('marathon') },
  create: (_rules, _seeds, { level }) => ({ level, score: 0, sum: 0, outcome: 'unfinished' }),
  step(state, [{ buttons }]) {
    state.sum = (state.sum * 31 + buttons) % 1_000_003;
    if (buttons === POINT) state.score++;
    if (buttons === WIN) state.outcome = 'won';
    if (buttons === LOSE) state.outcome = 'lost';
  },
  phase: ({ outcome }) => (outcome === 'unfinished' ? 'playing' : 'over'),
  outcome: ({ outcome }) => outcome,
  score: ({ score }) => score,
  stage: ({ level }) => level,
  fingerprint: ({ sum }) => [sum],
  createBot: () => ({ play: () => NO_INPUT }),
};

const view = {
  game,
  modes: [],
  describeStage: ({ level }) => `level ${level}`,
  campaign: {
    mode: 'campaign',
    resultOf: ({ level, outcome, score }) =>
      outcome === 'won' ? { level, ticks: 1, stars: [true, score % 2 === 0] } : undefined,
  },
};

const nothing = () => {};

/** Switches the game on in a tab, with the real machine and keepers and no picture. */
export async function switchOn(tab) {
  const modes = Object.keys(game.modes);
  const ruleSets = await Promise.all(modes.map((mode) => tab.loadRuleSet(game, { mode })));
  const projector = { reset: nothing, react: nothing, show: nothing, dispose: nothing };
  const machine = new tab.Machine(projector, { ruleSet: ruleSets[0], level: 1 });
  let nextButtons = () => 0;
  const readInputs = () => [{ ...NO_INPUT, buttons: nextButtons() }];
  const devices = { driverFor: () => ({ readInputs, choosesItself: false }) };
  const booth = { cabinet: { id: game.id }, view, machine, devices, ruleSets };
  let now = 0;
  tab.showFrame(now);

  return Object.assign(tab, {
    machine,
    runs: new tab.KeptRuns(booth, nothing),
    /** Plays a tick for each of these buttons. */
    press(presses) {
      machine.setPaused(false);
      const waiting = [...presses];
      nextButtons = () => waiting.shift();
      while (waiting.length > 0 && machine.isPlaying) {
        now += (Math.min(waiting.length, 15) * 1000) / 60;
        tab.showFrame(now);
      }
    },
  });
}
