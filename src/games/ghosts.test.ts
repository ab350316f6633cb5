/** What a challenge asks of each game: a deal that can be shared afterwards, and a harmless ghost. */
import { describe, expect, test } from 'vitest';
import { advanceBotRun, startBotRun } from '../engine/bots/bot-run.ts';
import { SKILLS } from '../engine/bots/limits.ts';
import { playerIdOf } from '../engine/hashes.ts';
import { INPUT_BYTES, readInput } from '../engine/input.ts';
import { Ghost } from '../engine/replay/ghost.ts';
import { playOn } from '../engine/replay/playback.ts';
import { loadRuleSet } from '../engine/rule-set.ts';
import { advanceRun, phaseOf, replayOf, startRun } from '../engine/run.ts';
import { syncHashOf } from '../engine/sync-hash.ts';
import { challengeIdOf, termsOf } from '../protocol/challenge.ts';
import { findGame } from './games.ts';

const TICKS = 3000;
const ADA = { secret: '1'.repeat(32), nonce: 1, limits: SKILLS.expert };
const BOB = { secret: '2'.repeat(32), nonce: 2, limits: SKILLS.average };
const always = () => true;

function play(ruleSet, request, observe, ticks = TICKS) {
  const botRun = startBotRun(ruleSet, request);
  const { run } = botRun;
  while (run.ticks < ticks && phaseOf(run) !== 'over') advanceBotRun(botRun, observe);
  return run;
}

describe.each([
  ['quillstorm', 'standard'],
  ['quillstorm', 'ascent'],
  ['joust', 'tuned'],
  ['teddyball', 'rush'],
])('%s %s', async (id, mode) => {
  const game = findGame(id);
  const { look } = await import(`./${id}/view/ghost.ts`);
  const ruleSet = await loadRuleSet(game, { mode });
  const adas = play(ruleSet, ADA);
  const terms = termsOf(adas.setup);
  const challenger = { ...BOB, deal: terms.deal };

  test('a run of the challenge has the deal of the run that it was made from', () => {
    const { run } = startBotRun(ruleSet, challenger);
    expect(run.state.deal).toBe(adas.state.deal);
    expect(challengeIdOf(termsOf(run.setup))).toBe(challengeIdOf(terms));
    expect(startBotRun(ruleSet, BOB).run.state.deal).not.toBe(adas.state.deal);
  });

  test('the rival’s inputs do not repeat the score under another secret', () => {
    // Rush's first table can go by with no luck that matters.
    const rival = mode === 'rush' ? play(ruleSet, ADA, undefined, 3 * TICKS) : adas;
    const scoreAs = (secret) => {
      const setup = { ...rival.setup, deal: terms.deal, playerId: playerIdOf(secret) };
      const copy = startRun(ruleSet, setup);
      while (copy.ticks < rival.ticks && phaseOf(copy) !== 'over') {
        advanceRun(copy, [readInput(rival.tape, copy.ticks * INPUT_BYTES)]);
      }
      return game.score(copy.state);
    };
    expect(scoreAs(ADA.secret)).toBe(game.score(rival.state));
    expect(scoreAs(BOB.secret)).not.toBe(game.score(rival.state));
  });

  test('a ghost changes no hash, its own or the player’s, and has all its art', () => {
    const ghost = new Ghost(ruleSet, replayOf(adas));
    const drawn = new Set();
    const raced = play(ruleSet, challenger, (_events, run) => {
      ghost.catchUp(run.ticks, always);
      for (const { drawing } of look.partsOf(ghost.run.state, run.state, 0.5)) drawn.add(drawing);
    });
    ghost.catchUp(TICKS, always);

    const alone = play(ruleSet, challenger);
    expect(replayOf(raced)).toEqual(replayOf(alone));
    expect(syncHashOf(raced)).toBe(syncHashOf(alone));
    expect(syncHashOf(ghost.run)).toBe(syncHashOf(adas));
    expect(drawn.size).toBeGreaterThan(1);
    expect([...drawn].filter((drawing) => !look.drawings.includes(drawing))).toEqual([]);
  });

  test('a ghost that is behind gets to the same tick a little at a time, and stops at its end', () => {
    const replay = replayOf(adas);
    const ghost = new Ghost(ruleSet, replay);
    let frames = 1;
    while (!ghost.catchUp(1001, () => false)) frames++;
    const straight = startRun(ruleSet, replay.setup);
    playOn(straight, replay, 1001);
    expect(frames).toBeGreaterThan(10);
    expect(syncHashOf(ghost.run)).toBe(syncHashOf(straight));
    expect([ghost.hasEnded, ghost.catchUp(2 * TICKS, always), ghost.hasEnded]).toEqual([
      false,
      true,
      true,
    ]);
  });
});
