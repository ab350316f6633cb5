import { expect, test } from 'vitest';
import { loadRuleSet } from '../../../engine/rule-set.ts';
import { advanceRun, phaseOf, startNewRun } from '../../../engine/run.ts';
import { Controls } from '../../../kit/devices/controls.ts';
import { quillstorm } from '../game.ts';
import { CONTROLS } from './controls.ts';

const standard = await loadRuleSet(quillstorm);

/** Stands still until the first offer, or for twenty seconds. */
function playWith(prepare, autoFire, eachTick = () => {}) {
  const options = { level: 1, players: 1 };
  const setup = { mode: 'standard', playerId: 'ab'.repeat(16), nonce: 1, options, bot: false };
  const run = startNewRun(standard, setup);
  const controls = new Controls(CONTROLS.actions);
  prepare(controls, run.state);
  const aims = [];
  let fewestQuills = Infinity;
  while (run.ticks < 1200 && phaseOf(run) === 'playing') {
    controls.sample();
    eachTick(controls);
    advanceRun(run, CONTROLS.readInputs(controls, run.state, autoFire));
    aims.push(...run.state.events.flatMap(({ type, angle }) => (type === 'fired' ? angle : [])));
    fewestQuills = Math.min(fewestQuills, run.state.player.quills);
  }
  return { score: run.state.score, fewestQuills, aims };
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

const keepMoving = (controls) => Object.assign(pointUp(controls), { pointerRestTicks: 0 });

// Naked is under 3% of the most quills.
test.each([
  [30, 1],
  [100, 3],
  [250, 7.5],
])('of %i quills auto-fire keeps %f, however much it misses', (maxQuills, kept) => {
  const prepare = (_, { player, stats }) => {
    stats.maxQuills = maxQuills;
    player.quills = kept + 7;
  };
  const { fewestQuills } = playWith(prepare, true, keepMoving);
  expect(fewestQuills).toBeLessThan(kept + 1);
  expect(fewestQuills).toBeGreaterThanOrEqual(kept);
});

test('auto-fire aims at foes past a mouse that is left alone, and follows one that moves', () => {
  const isUp = (aim) => Math.sin(aim) < -0.99;
  expect(playWith(pointUp, true).aims.filter(isUp)).toEqual([]);
  expect(new Set(playWith(pointUp, true, keepMoving).aims.map(isUp))).toEqual(new Set([true]));
});
