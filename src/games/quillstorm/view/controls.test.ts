import { expect, test } from 'vitest';
import { loadRuleSet } from '../../../engine/rule-set.ts';
import { advanceRun, phaseOf, startNewRun } from '../../../engine/run.ts';
import { Controls } from '../../../kit/devices/controls.ts';
import { quillstorm } from '../game.ts';
import { CONTROLS } from './controls.ts';

const standard = await loadRuleSet(quillstorm);

/** Stands still until the first offer, or for twenty seconds. */
function playWith(prepare, autoFire) {
  const options = { level: 1, players: 1 };
  const setup = { mode: 'standard', playerId: 'ab'.repeat(16), nonce: 1, options, bot: false };
  const run = startNewRun(standard, setup);
  const controls = new Controls(CONTROLS.actions);
  prepare(controls, run.state);
  let fewestQuills = Infinity;
  while (run.ticks < 1200 && phaseOf(run) === 'playing') {
    controls.sample();
    advanceRun(run, CONTROLS.readInputs(controls, run.state, autoFire));
    fewestQuills = Math.min(fewestQuills, run.state.player.quills);
  }
  return { score: run.state.score, fewestQuills };
}

const pointUp = (controls) => Object.assign(controls, { pointer: { x: 720, y: 0 } });

test('the keyboard’s fire key aims at foes, wherever the mouse was left', () => {
  const aimWith = (code) => {
    const controls = pointUp(new Controls(CONTROLS.actions));
    controls.press(code);
    controls.sample();
    const foe = (x) => ({ x, y: 700, health: 1, action: 'walk', invulnerableTicks: 0 });
    const state = { player: { x: 720, y: 700 }, enemies: [foe(100), foe(900)] };
    return CONTROLS.readInputs(controls, state, false)[0];
  };
  expect(aimWith('Mouse0').aim).toBeCloseTo(-Math.PI / 2);
  expect(aimWith('KeyJ')).toMatchObject({ aim: 0, buttons: 2 });
});

test('auto-fire kills with no press at all', () => {
  expect(playWith(() => {}, false).score).toBe(0);
  expect(playWith(() => {}, true).score).toBeGreaterThan(0);
});

test('auto-fire never sheds the last quill, however much it misses', () => {
  const { fewestQuills } = playWith((controls, { player }) => {
    pointUp(controls);
    player.quills = 8;
  }, true);
  expect(fewestQuills).toBeLessThan(2);
  expect(fewestQuills).toBeGreaterThanOrEqual(1);
});
