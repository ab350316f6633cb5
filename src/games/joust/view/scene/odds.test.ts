import { expect, it } from 'vitest';
import { place, Scene } from '../../sim/testing/scene.ts';
import { oddsAgainst } from './odds.ts';

function oddsAt([x, y], ...playerPlaces) {
  const scene = new Scene({ mode: 'arcade', players: playerPlaces.length });
  for (const player of scene.state.players) place(player, ...playerPlaces[player.id]);
  return oddsAgainst(scene.state, scene.dummy('knight', x, y));
}

it.each([
  [95, 'win'],
  [96, 'tie'],
  [104, 'tie'],
  [105, 'lose'],
])('marks an enemy at y = 100 for a player at %d as a %s', (y, result) => {
  expect(oddsAt([400, 100], [300, y])).toEqual([{ player: 0, result, strength: 1 }]);
});

it.each([
  [210, [1]],
  [225, [0.5]],
  [240, []],
])('shows the mark %d px away, across or below, with the strength %j', (distance, expected) => {
  const strengths = (enemy) => oddsAt(enemy, [300, 100]).map(({ strength }) => strength);
  expect(strengths([300 + distance, 100])).toEqual(expected);
  expect(strengths([300, 100 + distance])).toEqual(expected);
});

it('measures across the wrap, both ways', () => {
  expect(oddsAt([880, 120], [20, 100])).toEqual([{ player: 0, result: 'win', strength: 1 }]);
  expect(oddsAt([20, 100], [880, 120])).toEqual([{ player: 0, result: 'lose', strength: 1 }]);
});

it('gives each of two players a mark of their own, if near', () => {
  expect(oddsAt([400, 100], [300, 60], [500, 140])).toMatchObject([
    { player: 0, result: 'win' },
    { player: 1, result: 'lose' },
  ]);
  expect(oddsAt([400, 100], [20, 60], [500, 140])).toMatchObject([{ player: 1 }]);
});

it('gives none for a player who has fallen', () => {
  const scene = new Scene().spectate();
  expect(oddsAgainst(scene.state, scene.dummy('knight', scene.player.x, 400))).toEqual([]);
});
