import { describe, expect, test } from 'vitest';
import { playBotRun } from '../../../../engine/bots/bot-run.ts';
import { SKILLS } from '../../../../engine/bots/limits.ts';
import { loadRuleSet } from '../../../../engine/rule-set.ts';
import { teddyball } from '../../game.ts';
import { strikePaddle } from '../../sim/paddle.ts';
import { isFrozen } from '../../sim/queries.ts';
import { launch, play, playUntil, sceneOf, startIdle } from '../../sim/testing/scene.ts';
import { BASE_RULES } from './base.ts';
import { CAMPAIGN_RULES } from './index.ts';

const RULES = { ...BASE_RULES, compat: CAMPAIGN_RULES.compat };
const WALL = '333333333333';

function idle(text, seed = 1) {
  const state = startIdle(sceneOf(text, RULES, seed));
  state.table.enemyTicks = Infinity;
  return state;
}

describe('frost', () => {
  /** It is one tick from striking, and the paddle has gone so far from where it was marked. */
  function aboutToStrike(steps) {
    const state = idle(`twist: freeze\ndifficulty: 55\n${WALL}`);
    playUntil(state, 'spellWarned');
    play(state, state.table.twist.ticksLeft - 1);
    state.paddle.x += steps;
    return state;
  }

  test.each([
    ['stays on its mark', 0, 'ballLost'],
    ['steps off it, even away from the ball', -130, 'paddleBounced'],
  ])('with a paddle that %s', (_name, steps, outcome) => {
    const state = aboutToStrike(steps);
    play(state, 1);
    const ball = launch(state, 700, 200, 180);
    const events = Array.from({ length: 50 }, () =>
      play(state, 1, { moveX: (ball.x - state.paddle.x) / 48 }),
    ).flat();
    expect(events.find(({ type }) => ['ballLost', 'paddleBounced'].includes(type)).type).toBe(
      outcome,
    );
  });

  test('leaves a frozen paddle open to blows', () => {
    const state = aboutToStrike(0);
    play(state, 2);
    expect([isFrozen(state.table), strikePaddle(state, 10, 'boss')]).toEqual([true, true]);
  });

  test('costs a bot balls, and fewer if it heeds the mark', async () => {
    const campaign = await loadRuleSet(teddyball, { rules: 'campaign-2' });
    const { rules } = campaign;
    const calm = { ...rules, levels: rules.levels.map((level) => ({ ...level, twist: 'none' })) };
    const unmarked = { ...rules, twists: { ...rules.twists, frost: undefined } };
    function createHeedlessBot(limits, seed) {
      const bot = teddyball.createBot(limits, seed);
      return { play: (state) => bot.play({ ...state, rules: unmarked }) };
    }

    const [without, heeding, heedless] = [
      { ...campaign, rules: calm },
      campaign,
      { ...campaign, game: { ...teddyball, createBot: createHeedlessBot } },
    ].map((ruleSet) => {
      let lost = 0;
      for (let nonce = 1; nonce <= 20; nonce++) {
        const request = { limits: SKILLS.expert, nonce, options: { level: 54, players: 1 } };
        lost += playBotRun(ruleSet, request).state.stats.ballsLost;
      }
      return lost;
    });
    expect(heedless).toBeGreaterThan(Math.max(without, heeding));
  });
});

describe('slow time', () => {
  const PARTS = 'motion: a orbit around 6.5,6 every 9s\ntop: 5\n@1..S..O..@1\n[motion]\n-...-..a';

  /** How far a portal's and a spawner's timers run in a tick, and how far a bumper moves. */
  function ratesIn(settings, spell = {}) {
    const state = idle(`${settings}\n${PARTS}`);
    Object.assign(state.table.twist ?? {}, spell);
    const [portal, spawner, bumper] = state.table.parts;
    portal.timer = 30;
    spawner.timer = 30;
    const { y } = bumper;
    play(state, 1);
    return [30 - portal.timer, 30 - spawner.timer, bumper.y - y];
  }

  const usual = ratesIn('');
  const scaled = (...shares) => usual.map((rate, index) => expect.closeTo(rate * shares[index], 2));

  test('in a pulse halves the pace of portals, spawners and moving parts', () => {
    const rates = ratesIn('twist: slow-time', { stage: 'spell', ticksLeft: 100 });
    expect(usual.every((rate) => rate > 0.5)).toBe(true);
    expect(rates).toEqual(scaled(0.5, 0.5, 0.5));
  });

  test.each([
    ['slow at 1.5,6', [0.5, 1, 1]],
    ['slow at 5,6', [1, 0.5, 1]],
    ['slow at 8,6', [1, 1, 0.5]],
    ['fast at 8,6', [1, 1, 1.35]],
  ])('in a field, %s, acts on the part inside it', (field, shares) => {
    expect(ratesIn(`field: ${field} radius 60`)).toEqual(scaled(...shares));
  });
});

test('world 10 draws its twists at random, never one twice running, and announces each', () => {
  const orders = [1, 2, 3, 4].map((seed) => {
    const state = idle(`world: 10\n${WALL}`, seed);
    return Array.from({ length: 6 }, () => {
      const before = state.table.twist.kind;
      const { kind } = playUntil(state, 'twistAnnounced');
      const change = playUntil(state, 'twistChanged');
      expect(kind).not.toBe(before);
      expect(change.kind).toBe(kind);
      expect(change.ticks).toBeGreaterThan(120);
      return kind;
    });
  });
  expect(new Set(orders.map(String)).size).toBe(4);
  expect(new Set(orders.flat()).size).toBe(4);
});

test('a bat stays in the upper half, and has no cost of escape', () => {
  const state = startIdle(sceneOf(`difficulty: 39\n${WALL}`, RULES));
  const heights = Array.from({ length: 3600 }, () => {
    state.paddle.width = 100;
    play(state, 1);
    return state.table.enemies.filter(({ kind }) => kind === 'bat').map(({ y }) => y);
  }).flat();
  expect(heights.length).toBeGreaterThan(600);
  expect(Math.max(...heights)).toBeLessThan(325);
  expect(BASE_RULES.enemies.bat.harm).toBe(0);
});
