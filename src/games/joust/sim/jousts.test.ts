import { describe, expect, it } from 'vitest';
import { joust } from '../game.ts';
import { joustResult } from './queries.ts';
import { place, RIGHT, Scene } from './testing/scene.ts';

function meeting(playerLead, playerX = 260, enemyX = 280) {
  const scene = new Scene().holdBack();
  place(scene.player, playerX, 100);
  const enemy = scene.dummy('buzzard', enemyX, 100 + playerLead, -1);
  return { scene, enemy, player: scene.player };
}

describe('a joust', () => {
  it.each([
    [30, 'win', 'unhorsed'],
    [4.1, 'win', 'unhorsed'],
    [3.9, 'tie', 'clashed'],
    [-3.9, 'tie', 'clashed'],
    [-4.1, 'lose', 'died'],
    [-30, 'lose', 'died'],
  ])('with the player %d px higher is a %s, as foretold', (lead, result, event) => {
    const { scene, enemy, player } = meeting(lead);
    expect(joustResult(scene.state.rules, player, enemy)).toBe(result);
    const types = scene.run(1).state.events.map(({ type }) => type);
    expect(types.filter((type) => type !== 'waveStarted')).toEqual([event]);
  });

  it.each([
    [260, 280, -1],
    [280, 260, 1],
    [890, 10, -1],
    [10, 890, 1],
  ])('that is tied at x = %d and %d pushes the two apart', (playerX, enemyX, playerSide) => {
    const { scene, enemy, player } = meeting(0, playerX, enemyX);
    scene.run(10);
    expect(Math.sign(player.vx)).toBe(playerSide);
    expect(Math.sign(enemy.vx)).toBe(-playerSide);
    expect(scene.events('clashed')).toHaveLength(1);
  });

  it('that is tied against a ledge pushes nobody into it', () => {
    const scene = new Scene().holdBack();
    place(scene.player, 305, 214);
    const enemy = scene.dummy('buzzard', 290, 214);
    scene.run(1);
    expect(scene.player.x).toBe(306);
    expect(enemy.x).toBeLessThanOrEqual(306 - 28);
  });

  it('happens across the wrap', () => {
    const { scene, player } = meeting(10, 860, 30);
    scene.until('unhorsed', RIGHT);
    expect(player.x).toBeGreaterThan(860);
  });

  it.each([
    ['buzzard', 100, 500],
    ['knight', 200, 750],
    ['shadowLord', 300, 1500],
  ])('won against a %s pays %d, or %d in arcade', (kind, points, arcadePoints) => {
    const scores = ['classic', 'tuned', 'arcade'].map((mode) => {
      const scene = new Scene({ mode }).holdBack();
      scene.unhorse(scene.dummy(kind, 0, 0));
      return joust.score(scene.state);
    });
    expect(scores).toEqual([points, points, arcadePoints]);
  });
});

describe('lives', () => {
  it.each([
    ['classic', 3],
    ['tuned', 3],
    ['arcade', 5],
  ])('in %s number %d, and the last death names its cause', (mode, lives) => {
    const scene = new Scene({ mode }).holdBack();
    for (let lost = 1; lost < lives; lost++) scene.drown().until('playerArrived');
    expect(joust.phase(scene.run(120).state)).toBe('playing');

    scene.dummy('knight', scene.player.x, scene.player.y - 20);
    scene.run(1);
    expect([joust.phase(scene.state), joust.outcome(scene.state)]).toEqual(['over', 'lost']);
    expect(scene.state.ending).toBe('knight');
    expect(scene.state.tally.livesLost).toBe(lives);
  });

  it('come back announced, with two seconds of safety', () => {
    const scene = new Scene().holdBack().drown();
    scene.until('playerAnnounced');
    scene.until('playerArrived');
    const enemy = scene.dummy('knight', 0, 0);
    const ticks = scene.until('died', () => {
      place(enemy, scene.player.x, scene.player.y - 20);
      return { ...RIGHT, moveX: 0 };
    });
    expect(ticks).toBe(120);
  });

  it('come back on the pad furthest from danger', () => {
    const scene = new Scene().holdBack().drown().run(73);
    scene.dummy('knight', 288, 438);
    scene.until('playerAnnounced');
    expect(Math.abs(scene.player.x - 288)).toBeGreaterThan(300);
  });
});

it('turns enemies that fly into each other away', () => {
  const scene = new Scene().holdBack().spectate();
  const left = scene.dummy('knight', 400, 438, 1);
  const right = scene.dummy('knight', 500, 438, -1);
  scene.until('jostled');
  scene.run(30);
  expect(right.x - left.x).toBeGreaterThan(100);
});
