import { expect, test } from 'vitest';
import { playerIdOf } from './hashes.ts';
import { dealt, seedsOf } from './luck.ts';
import { fraction } from './random.ts';
import { fancyWalk, startWalk, walk } from './testing/walk-game.ts';

const RIVAL = playerIdOf('b'.repeat(32));

const draws = (random) => [fraction(random), fraction(random)];

test('two players of one deal are dealt the same, whatever each did before, and roll apart', () => {
  const one = startWalk({ deal: 'friday' }).state;
  const other = startWalk({ deal: 'friday', playerId: RIVAL }).state;
  expect(draws(one.random)).not.toEqual(draws(other.random));

  draws(one.random);
  draws(dealt(one, 'wave', 11));
  expect(draws(dealt(one, 'wave', 12))).toEqual(draws(dealt(other, 'wave', 12)));
});

test('each deal, purpose and place has a stream of its own', () => {
  const firsts = ['a', 'b', 'a 1'].flatMap((deal) => {
    const { state } = startWalk({ deal });
    const places = [['wave'], ['wave', 1], ['wave', 1, 1], ['wave', 11], ['offer', 1]];
    return places.map((place) => fraction(dealt(state, ...place)));
  });
  expect(new Set(firsts).size).toBe(15);
});

test('without a deal, the first rule sets draw everything from the one generator', () => {
  const { state } = startWalk();
  expect(dealt(state, 'wave', 3)).toBe(state.random);
});

test('a run of a later rule set has a deal of its own, which another can play afterwards', () => {
  const first = walk(startWalk({}, fancyWalk), 50);
  const { deal } = seedsOf(first.setup);
  const wave = ({ state }) => draws(dealt(state, 'wave', 2));
  expect(wave(startWalk({ deal, playerId: RIVAL }, fancyWalk))).toEqual(wave(first));
  expect(wave(startWalk({ playerId: RIVAL }, fancyWalk))).not.toEqual(wave(first));
  expect(wave(startWalk({ nonce: 8 }, fancyWalk))).not.toEqual(wave(first));
});
