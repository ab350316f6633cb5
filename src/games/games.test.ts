import { describe, expect, test } from 'vitest';
import { advanceBotRun, startBotRun } from '../engine/bots/bot-run.ts';
import { SKILLS } from '../engine/bots/limits.ts';
import { MAX_PLAYER_TICKS, MAX_PLAYERS, MAX_TICKS } from '../engine/replay/replay.ts';
import { loadRuleSet, optionsOf, ruleSetsOf } from '../engine/rule-set.ts';
import { phaseOf } from '../engine/run.ts';
import { snapshotOf } from '../engine/snapshot.ts';
import { syncHashOf } from '../engine/sync-hash.ts';
import { GAMES } from './games.ts';

const ruleSets = await Promise.all(
  GAMES.flatMap((game) => ruleSetsOf(game).map((name) => loadRuleSet(game, name))),
);

test.each(GAMES)('no two rule sets of $id share a name', (game) => {
  const names = ruleSetsOf(game).map(({ rules }) => rules);
  expect([...new Set(names)]).toEqual(names);
});

describe.each(ruleSets)('$game.id $name keeps the contract:', (ruleSet) => {
  function playedFor(ticks, observe) {
    const botRun = startBotRun(ruleSet, { limits: SKILLS.expert, nonce: 1 });
    while (botRun.run.ticks < ticks && phaseOf(botRun.run) !== 'over') {
      advanceBotRun(botRun, observe);
    }
    return botRun;
  }

  test('its longest run fits a replay file', () => {
    const { longestRunTicks } = ruleSet.rules;
    const { most } = optionsOf(ruleSet).players;
    expect(longestRunTicks).toBeLessThanOrEqual(MAX_TICKS);
    expect(most).toBeLessThanOrEqual(MAX_PLAYERS);
    expect(longestRunTicks * most).toBeLessThanOrEqual(MAX_PLAYER_TICKS);
  });

  test('its state is plain data, and a snapshot of it leaves the rules out', () => {
    const snapshot = snapshotOf(playedFor(1500).run);
    expect(structuredClone(snapshot)).toStrictEqual(snapshot);
    expect(JSON.stringify(snapshot)).not.toContain('longestRunTicks');
    expect(JSON.stringify(snapshot).length).toBeLessThan(20_000);
  });

  test('an observer can keep its events, which later ticks leave alone', () => {
    const kept = [];
    const asTold = [];
    playedFor(1500, (events) => {
      kept.push(events);
      asTold.push(structuredClone(events));
    });
    const told = asTold.filter((events) => events.length > 0);
    expect(told.length).toBeGreaterThan(10);
    expect(kept).toEqual(asTold);
  });

  test('its mindless script scores, and changes nothing that it looks at', () => {
    const botRun = startBotRun(ruleSet, { limits: 'mindless', nonce: 1 });
    const { run, bots } = botRun;
    while (run.game.score(run.state) === 0 && phaseOf(run) !== 'over') advanceBotRun(botRun);
    expect(run.game.score(run.state)).toBeGreaterThan(0);
    const before = syncHashOf(run);
    bots[0].play(run.state);
    expect(syncHashOf(run)).toBe(before);
  });

  test('its bot changes nothing that it looks at', () => {
    const { run, bots } = playedFor(1500);
    const before = syncHashOf(run);
    for (let tick = 0; tick < 60; tick++) bots[0].play(run.state);
    expect(syncHashOf(run)).toBe(before);
  });
});
