import { describe, expect, test } from 'vitest';
import { advanceBotRun, startBotRun } from '../engine/bots/bot-run.ts';
import { SKILLS } from '../engine/bots/limits.ts';
import { MAX_PLAYERS, MAX_TICKS } from '../engine/replay/replay.ts';
import { phaseOf } from '../engine/run.ts';
import { GAMES } from './index.ts';

const modes = GAMES.flatMap((game) => Object.keys(game.modes).map((mode) => ({ game, mode })));

describe.each(modes)('$game.id $mode keeps the contract:', ({ game, mode }) => {
  function playedFor(ticks) {
    const botRun = startBotRun(game, { mode, limits: SKILLS.expert, nonce: 1 });
    while (botRun.run.ticks < ticks && phaseOf(botRun.run) !== 'over') advanceBotRun(botRun);
    return botRun;
  }

  test('its longest run fits a replay file', () => {
    expect(game.modes[mode].longestRunTicks).toBeLessThanOrEqual(MAX_TICKS);
    expect(game.modes[mode].maxPlayers).toBeLessThanOrEqual(MAX_PLAYERS);
  });

  test('its state is plain data, so a clone plays on the same', () => {
    const { run, bots } = playedFor(1500);
    const clone = structuredClone(run.state);
    for (let tick = 0; tick < 1500; tick++) {
      const inputs = [bots[0].play(run.state)];
      game.step(run.state, inputs);
      game.step(clone, inputs);
    }
    expect(clone).toEqual(run.state);
  });

  test('its bot changes nothing that it looks at', () => {
    const { run, bots } = playedFor(1500);
    const before = structuredClone(run.state);
    for (let tick = 0; tick < 60; tick++) bots[0].play(run.state);
    expect(run.state).toEqual(before);
  });
});
