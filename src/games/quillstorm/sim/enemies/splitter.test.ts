import { describe, expect, it } from 'vitest';
import { addEnemy, protect, scene } from '../testing/scene.ts';
import { play, SECOND, smite, tick } from '../testing/script.ts';

function afterSplit(wave: number) {
  const state = protect(scene({ wave }));
  smite(state, addEnemy(state, 'splitter', 300));
  tick(state);
  return state;
}

describe('a splitter', () => {
  it('leaves two splitlings, which fly apart where it died', () => {
    const state = afterSplit(1);
    play(state, SECOND / 4);
    expect(state.enemies.map(({ kind }) => kind)).toEqual(['splitling', 'splitling']);
    expect(state.enemies.map(({ x }) => Math.sign(x - 300))).toEqual([-1, 1]);
  });

  it("gives them the wave's scaling", () => {
    expect(afterSplit(15).enemies.map(({ health }) => health)).toEqual([61, 61]);
  });

  it('leaves splitlings that do not split again', () => {
    const state = afterSplit(1);
    for (const splitling of state.enemies) smite(state, splitling);
    tick(state);
    expect(state.enemies).toEqual([]);
    expect(state.score).toBe(30 + 10 + 10);
  });
});
