import { describe, expect, it } from 'vitest';
import { joust } from '../../game.ts';
import { LEFT, place, RIGHT, Scene } from '../testing/scene.ts';

const arcade = (wave, players = 1) => new Scene({ mode: 'arcade', wave, players }).holdBack();
const scores = ({ state }) => state.players.map(({ score }) => score);

function duel(scene, winner) {
  for (const player of scene.state.players) {
    place(player, 270, player.id === winner ? 80 : 100);
    player.safeTicks = 0;
  }
  scene.run(1).until('playerArrived');
  return scene;
}

it('comes round every five waves, in arcade alone', () => {
  const wavesOf = (special, options) =>
    Array.from({ length: 15 }, (_, index) => index + 1).filter(
      (wave) => new Scene({ mode: 'arcade', ...options, wave }).state.wave.special === special,
    );
  expect(wavesOf('survival')).toEqual([2, 7, 12]);
  expect(wavesOf('team', { players: 2 })).toEqual([2, 7, 12]);
  expect(wavesOf('gladiator', { players: 2 })).toEqual([4, 9, 14]);
  expect(wavesOf('gladiator')).toEqual([]);
  expect(wavesOf('egg')).toEqual([5, 10, 15]);
  expect(wavesOf('pterodactyl')).toEqual([8, 13]);
  expect(wavesOf(null, { mode: 'classic' })).toHaveLength(15);
});

it('pays 3,000 for a survival wave without a death', () => {
  expect(scores(arcade(2).clearWave())).toEqual([3000]);
  expect(scores(arcade(2).drown().clearWave())).toEqual([0]);
});

it('pays each of a team 3,000, unless one has unhorsed the other', () => {
  expect(scores(arcade(2, 2).drown().clearWave())).toEqual([3000, 3000]);
  expect(scores(duel(arcade(2, 2), 1).clearWave())).toEqual([0, 2000]);
});

it('pays the first gladiator to strike 3,000 more', () => {
  const scene = arcade(4, 2);
  expect(scores(duel(scene, 0))).toEqual([5000, 0]);
  expect(scores(duel(scene, 1).clearWave())).toEqual([5000, 2000]);
});

describe('once the wave is cleared', () => {
  function duelInOutro(wave) {
    const scene = arcade(wave, 2).clearWave();
    for (const player of scene.state.players) place(player, 270, 80 + 20 * player.id);
    return scene.run(1);
  }

  it('a death leaves the survival bonus standing', () => {
    const scene = arcade(2).clearWave().drown();
    expect(scene.player).toMatchObject({ lives: 4, score: 3000 });
    expect(scene.state.wave.bonusOpen).toBe(true);
  });

  it('a duel leaves the team bonus standing', () => {
    const scene = duelInOutro(2);
    expect(scores(scene)).toEqual([5000, 3000]);
    expect(scene.state.wave.bonusOpen).toBe(true);
  });

  it('a duel earns no gladiator bonus', () => {
    expect(scores(duelInOutro(4))).toEqual([2000, 0]);
  });
});

it.each([5, 10, 15, 20])('begins egg wave %d with eggs at rest, which hatch in turn', (wave) => {
  const scene = arcade(wave, 2).run(2);
  const count = wave === 5 ? 7 : 8;
  expect(scene.state.eggs.filter((egg) => egg.grounded)).toHaveLength(count);
  expect(scene.spectate().until('mounted')).toBe(299);
  expect(scene.state.enemies).toHaveLength(1);
  expect(scene.run(600).events('mounted')).toHaveLength(count);
  expect(scene.events('announced')).toEqual([]);
});

it('opens a pterodactyl wave with one', () => {
  expect(arcade(8).until('pterodactylAnnounced')).toBeLessThan(120);
});

it('gives a life for each 20,000 points', () => {
  const scene = arcade(1);
  const lives = [19_000, 19_500, 20_000, 39_500].map((score) => {
    scene.player.score = score;
    scene.unhorse(scene.dummy('buzzard', 0, 0));
    scene.state.eggs.length = 0;
    return scene.player.lives;
  });
  expect(lives).toEqual([5, 6, 6, 7]);
});

describe('two players', () => {
  it('each steer their own bird, and bounce apart when level', () => {
    const scene = arcade(1, 2).run(60, RIGHT, LEFT);
    const [first, second] = scene.state.players;
    expect(scene.events('clashed').length).toBeGreaterThan(0);
    expect(first.x).toBeLessThan(second.x);
    expect([first.lives, second.lives]).toEqual([5, 5]);
  });

  it('earn 2,000 for unhorsing each other, and the run scores their sum', () => {
    const scene = duel(duel(arcade(1, 2), 0), 1);
    expect(scores(scene)).toEqual([2000, 2000]);
    expect(joust.score(scene.state)).toBe(4000);
    expect(scene.state.players.map(({ lastDeath }) => lastDeath)).toEqual(['player', 'player']);
  });

  it('cannot strike from safety', () => {
    const scene = arcade(1, 2);
    const [first, second] = scene.state.players;
    place(first, 270, 80);
    place(second, 270, 100);
    first.safeTicks = 60;
    expect(scene.run(1).events('died')).toEqual([]);
  });

  it('play on until both are out, the last one as a lone player', () => {
    const scene = arcade(1, 2);
    for (const player of scene.state.players) player.lives = 1;
    scene.drown().nextWave();
    expect(scene.state.wave.special).toBe('survival');
    expect(joust.phase(scene.state)).toBe('playing');
    expect(joust.phase(scene.drown(scene.state.players[1]).state)).toBe('over');
  });
});
