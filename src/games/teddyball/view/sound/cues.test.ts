import { expect, test } from 'vitest';
import { BASE_RULES } from '../../rules/v2/base.ts';
import { ATTACKS } from '../../rules/v2/bosses.ts';
import { soundEvent, tuneFor } from './cues.ts';
import { EFFECTS } from './effects.ts';
import { TUNES } from './tunes.ts';

function heard(event) {
  const plays = [];
  soundEvent({ rules: BASE_RULES }, { x: 450, y: 300, ...event }, (sound, options) =>
    plays.push({ sound, ...options }),
  );
  expect(plays).toHaveLength(1);
  expect(plays[0].sound).toBeDefined();
  return plays[0];
}

function brickHit(combo, broke) {
  return heard({ type: 'partHit', part: { kind: 'brick' }, broke, combo });
}

function countSounds(events) {
  return new Set(events.map((event) => heard(event).sound)).size;
}

test('a combo climbs the pentatonic scale, and a break differs from a dent', () => {
  const semitones = [1, 2, 3, 4, 5, 6, 7, 8].map((combo) =>
    Math.round(12 * Math.log2(brickHit(combo, true).pitch)),
  );
  expect(semitones).toEqual([0, 2, 4, 7, 9, 12, 14, 16]);
  expect(brickHit(1, true).sound).not.toBe(brickHit(1, false).sound);
});

test('a drop says whether it is bad as it falls, and which it is when caught', () => {
  const kinds = Object.keys(BASE_RULES.powerUps.weights);
  const soundsBad = (kind) => heard({ type: 'dropReleased', kind }).sound === EFFECTS.badDrop;
  expect(kinds.filter(soundsBad)).toEqual(['shrink', 'fast']);
  expect(countSounds(kinds.map((kind) => ({ type: 'collected', kind })))).toBe(9);
});

test.each(['spellWarned', 'spellBegan'])('each twist has its own sound for %s', (type) => {
  const kinds = ['freeze', 'slow-time', 'darkness', 'storm'];
  expect(countSounds(kinds.map((kind) => ({ type, kind })))).toBe(4);
});

test.each(['bossWoundUp', 'bossStruck'])('each kind of attack has its own sound for %s', (type) => {
  expect(countSounds(Object.values(ATTACKS).map((attack) => ({ type, attack })))).toBe(11);
});

test('a sound comes from its side of the table', () => {
  expect(heard({ type: 'wallBounced', x: 0 }).pan).toBe(-0.5);
  expect(heard({ type: 'wallBounced', x: 900 }).pan).toBe(0.5);
});

test.each([
  [5, 'clear', 'toybox'],
  [6, 'zones', 'twilight'],
  [1, 'boss', 'boss'],
  [7, 'bonus', 'bonus'],
])('world %i with the goal %s plays %s', (world, goal, tune) => {
  expect(tuneFor({ table: { level: { world, goal } } })).toBe(TUNES[tune]);
});
