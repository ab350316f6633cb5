import { expect, it } from 'vitest';
import { createVoiceLimiter } from './voices.ts';

function setUp(maxVoices) {
  const limit = createVoiceLimiter(maxVoices);
  const log = [];
  function play(name, sound, now, seconds = 1) {
    limit(sound, now, seconds, () => {
      log.push(name);
      return { stop: () => log.push(`stop ${name}`) };
    });
  }
  return { log, play };
}

it('drops repeats inside the minimum gap, without lengthening the gap', () => {
  const { log, play } = setUp(10);
  const sound = { level: 1, minGap: 0.1 };
  for (const now of [0, 0, 0.09, 0.1, 0.15]) play(now, sound, now);
  play('another', { ...sound }, 0.15);
  expect(log).toEqual([0, 0.1, 'another']);
});

it('refuses a sound when every voice is as important, until one ends', () => {
  const { log, play } = setUp(2);
  play('first', { level: 1 }, 0);
  play('second', { level: 1 }, 0.5);
  play('refused', { level: 1 }, 0.9);
  play('third', { level: 1 }, 1);
  expect(log).toEqual(['first', 'second', 'third']);
});

it('takes the least important voice, and of those the one nearest its end', () => {
  const { log, play } = setUp(3);
  play('normal', { level: 1 }, 0, 1);
  play('long low', { level: 1, priority: 'low' }, 0, 3);
  play('short low', { level: 1, priority: 'low' }, 0, 2);
  for (const name of ['a', 'b', 'c', 'd']) play(name, { level: 1, priority: 'high' }, 0);
  expect(log.slice(3)).toEqual(['stop short low', 'a', 'stop long low', 'b', 'stop normal', 'c']);
});
