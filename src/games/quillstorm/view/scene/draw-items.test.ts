import { expect, it } from 'vitest';
import { addDrop, scene } from '../../sim/testing/scene.ts';
import { play } from '../../sim/testing/script.ts';
import { visibilityOf } from './draw-items.ts';

/** How visible a drop out of the player's reach is, at each tick of its life. */
function lifeOf(kind) {
  const state = scene();
  const drop = addDrop(state, kind, 1, 100);
  const visibility = [];
  while (state.drops.length > 0) {
    visibility.push(visibilityOf(drop));
    play(state, 1);
  }
  return visibility;
}

it('flashes a quill pickup five times before it goes', () => {
  const isDim = lifeOf('quills').map((visibility) => visibility < 0.5);
  expect(isDim.filter((dim, tick) => dim && !isDim[tick - 1])).toHaveLength(5);
});

it.each([
  ['xp', 12],
  ['chest', 5],
])('starts to flash %s after %i s', (kind, seconds) => {
  expect(lifeOf(kind).findIndex((visibility) => visibility < 1)).toBe(seconds * 60 + 1);
});
