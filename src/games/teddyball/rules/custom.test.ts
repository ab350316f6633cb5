import fc from 'fast-check';
import { expect, test } from 'vitest';
import { advanceBotRun, playBotRun, startBotRun } from '../../../engine/bots/bot-run.ts';
import { SKILLS } from '../../../engine/bots/limits.ts';
import { decodeReplay, encodeReplay } from '../../../engine/replay/file.ts';
import { playWhole } from '../../../engine/replay/playback.ts';
import { runIdOf } from '../../../engine/replay/run-id.ts';
import { loadRuleSet } from '../../../engine/rule-set.ts';
import { phaseOf, replayOf } from '../../../engine/run.ts';
import { whyUnranked } from '../../../protocol/ranking.ts';
import { teddyball } from '../game.ts';
import { anyLevel } from '../level/testing/any-level.ts';
import { writeLevel } from '../level/write.ts';

const campaign = await loadRuleSet(teddyball);

const request = (custom, more = {}) => ({
  limits: SKILLS.expert,
  nonce: 1,
  options: { level: 1, players: 1, custom },
  ...more,
});

test('a replay file carries its custom level, and plays it again', () => {
  const run = playBotRun(campaign, request('name: Mine\n..1X1'));
  const { state } = playWhole(campaign, decodeReplay(encodeReplay(replayOf(run))));
  expect(state).toMatchObject({
    ending: 'won',
    stats: { bricks: 3 },
    table: { level: { name: 'Mine' } },
  });
});

test('the level is part of a run’s id, and keeps it off the boards', () => {
  const [one, other] = ['name: A\n1', 'name: B\n1'].map((text) =>
    replayOf(playBotRun(campaign, request(text))),
  );
  expect(one.hash).toBe(other.hash);
  expect(runIdOf(one)).not.toBe(runIdOf(other));
  expect(whyUnranked(campaign, one.setup)).toMatch(/custom level/);
});

test.each([
  [request('1', { options: { level: 2, players: 1, custom: '1' } }), /no start level/],
  [request('1\n1?'), /line 2: unknown letter/],
  [request('1'.repeat(70_000)), /too large/],
])('a run that cannot be is refused (%#)', (bad, cause) => {
  expect(() => startBotRun(campaign, bad)).toThrow(cause);
});

test('a marathon takes no custom level', async () => {
  const marathon = await loadRuleSet(teddyball, { mode: 'marathon' });
  expect(() => startBotRun(marathon, request('1'))).toThrow(/no option .custom./);
});

test('a replay’s level is not checked, so any that can be read must play without a crash', () => {
  const property = fc.property(anyLevel, (level) => {
    const botRun = startBotRun(campaign, request(writeLevel(level)));
    const { run } = botRun;
    while (run.ticks < 900 && phaseOf(run) !== 'over') advanceBotRun(botRun);
    expect(teddyball.fingerprint(run.state).filter(Number.isNaN)).toEqual([]);
  });
  fc.assert(property, { seed: 8, numRuns: 30 });
});
