/** The systems ask the rules, and so follow rows and numbers that no released set has. */
import { expect, it } from 'vitest';
import { overrideRules } from '../../../lab/core/overrides.ts';
import { joust } from '../game.ts';
import { ARCADE_RULES, TUNED_RULES } from '../rules/v1/index.ts';
import { RIGHT, Scene } from './testing/scene.ts';

const changed = (changes) => overrideRules(ARCADE_RULES, changes, [ARCADE_RULES, TUNED_RULES]);
const kindsIn = (scene) => scene.events('arrived').map(({ kind }) => kind);

it('brings in, flies and pays for a kind that is only a row', () => {
  const { enemies, waves, scoring } = TUNED_RULES;
  const harpy = { ...enemies.buzzard, speed: 4, hatchesInto: 'harpy', countedBy: 'harpies' };
  const rules = {
    ...TUNED_RULES,
    enemies: { buzzard: { ...enemies.buzzard, hatchesInto: 'harpy' }, harpy },
    scoring: { ...scoring, riders: { buzzard: 100, harpy: 900 } },
    waves: { ...waves, table: [{ layout: 'cavern', harpies: 1 }], unlocks: { harpy: 1 } },
  };
  const watched = new Scene({ rules }).spectate().run(190);
  expect(kindsIn(watched)).toEqual(['buzzard', 'harpy']);
  // The eased interval, which its row asks for, and not its own 50.
  expect(watched.state.enemies[1].ticksToDecision).toBe(65);

  const scene = new Scene({ rules }).holdBack();
  expect(scene.unhorse(scene.dummy('harpy', 0, 0)).hatchesAs.kind).toBe('harpy');
  expect(scene.player.score).toBe(900);
});

it("lets an egg wave's riders come by the pads when the ledges have no nests for them", () => {
  const rules = changed({ 'extras.specialWaves.nestWidth': 500 });
  const scene = new Scene({ rules, wave: 5 }).spectate().run(1);
  expect(scene.state.eggs).toHaveLength(1);
  expect(kindsIn(scene.run(420))).toHaveLength(6);
});

it('reads a stick by the threshold in the rules', () => {
  const speedWith = (rules) => new Scene({ rules }).run(1, { ...RIGHT, moveX: 0.5 }).player.vx;
  expect(speedWith(ARCADE_RULES)).toBe(0.4);
  expect(speedWith(changed({ 'flight.stickThreshold': 0.6 }))).toBe(0);
});

it('toughens by the number in the rules, which must be whole', () => {
  expect(joust.toughened(changed({ 'tough.extraLifeCount': 2 })).lives.start).toBe(7);
  expect(() => changed({ 'tough.extraLifeCount': 1.5 })).toThrow('must be a whole number');
});
