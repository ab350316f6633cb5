import { describe, expect, test } from 'vitest';
import { loadRuleSet } from '../../../engine/rule-set.ts';
import { advanceRun, startNewRun } from '../../../engine/run.ts';
import { Controls } from '../../../kit/devices/controls.ts';
import { teddyball } from '../game.ts';
import { launch, play, sceneOf } from '../sim/testing/scene.ts';
import { CONTROLS } from './controls.ts';

const campaign = await loadRuleSet(teddyball);

function ticksToServe(autoFire) {
  const options = { level: 1, players: 1 };
  const setup = { mode: 'campaign', playerId: 'ab'.repeat(16), nonce: 1, options, bot: false };
  const run = startNewRun(campaign, setup);
  const controls = new Controls(CONTROLS.actions);
  while (!run.state.table.isStarted) {
    advanceRun(run, CONTROLS.readInputs(controls, run.state, autoFire));
  }
  return run.ticks;
}

test('auto-fire serves after a second and a half, and not after ten', () => {
  expect([ticksToServe(true), ticksToServe(false)]).toEqual([91, 600]);
});

describe('steering', () => {
  function tableAt(level, paddleX = 450) {
    const state = sceneOf(`difficulty: ${level}\n1111`);
    state.paddle.x = paddleX;
    const controls = new Controls(CONTROLS.actions);
    /** Gives how far the paddle goes while just these keys are down. */
    function hold(codes, ticks) {
      const from = state.paddle.x;
      controls.releaseKeys();
      for (const code of codes) controls.press(code);
      controls.forgetPresses();
      for (let tick = 0; tick < ticks; tick++) {
        controls.sample();
        play(state, 1, CONTROLS.readInputs(controls, state, false)[0]);
      }
      return state.paddle.x - from;
    }
    return { state, controls, hold };
  }

  test('a tap of 80 ms goes under half a paddle on level 1, and with fine aim a sixth at most', () => {
    const taps = [['KeyD'], ['KeyD', 'KeyS']].map((codes) => tableAt(1).hold(codes, 5));
    expect(taps[0]).toBeLessThan(60);
    expect(taps[1]).toBeLessThan(20);
    expect(taps[1]).toBeGreaterThan(5);
  });

  test.each([
    [1, 7],
    [100, 15],
  ])('on level %i a key crosses the table before a ball falls down it', (level, ballSpeed) => {
    const { state, hold } = tableAt(level, 76);
    hold(['ArrowRight'], Math.floor(540 / ballSpeed));
    expect(state.paddle.x + state.paddle.width / 2).toBe(884);
  });

  test('the paddle stops with the key, and turns with the later of two', () => {
    const { hold } = tableAt(1);
    hold(['ArrowRight'], 10);
    expect(hold(['ArrowRight', 'ArrowLeft'], 1)).toBeLessThan(0);
    expect(hold(['ArrowRight'], 1)).toBeGreaterThan(0);
    expect(hold([], 1)).toBe(0);
  });

  test.each([
    ['a key', ['ArrowRight'], 0],
    ['the stick', [], 1],
  ])('%s that is held too long still catches the ball', (_, codes, tilt) => {
    const { state, controls, hold } = tableAt(1, 380);
    const ball = launch(state, 500, 370, 180);
    controls.padSticks = { ...controls.padSticks, move: { x: tilt, y: 0 } };
    hold(codes, 32);
    expect(ball.headingY).toBeLessThan(0);
  });

  test('neither a ball that is far off or rising, nor fine aim, meets the brake', () => {
    const travel = (codes, y, angle) => {
      const { state, hold } = tableAt(1);
      if (y) launch(state, 460, y, angle);
      return hold(codes, 5);
    };
    expect(travel(['KeyD'], 500, 180)).toBeLessThan(10);
    expect(travel(['KeyD'], 250, 180)).toBe(travel(['KeyD']));
    expect(travel(['KeyD'], 500, 0)).toBe(travel(['KeyD']));
    expect(travel(['KeyD', 'KeyS'], 500, 180)).toBe(travel(['KeyD', 'KeyS']));
  });
});
