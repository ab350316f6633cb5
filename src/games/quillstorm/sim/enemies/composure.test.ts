/** Enemies that obey every rule can still look foolish: shivering, spinning or piled up. */
import { describe, expect, it } from 'vitest';
import type { EnemyKind } from '../../rules/enemies.ts';
import type { Enemy, State } from '../state.ts';
import { hidingPlaces, PLAIN_ARENAS, sceneIn } from '../testing/places.ts';
import { addEnemy, protect, range, scene, stand } from '../testing/scene.ts';
import { play, SECOND, trace } from '../testing/script.ts';

const KINDS: EnemyKind[] = [
  'scurrier',
  'spitter',
  'swooper',
  'shellback',
  'burrower',
  'splitter',
  'splitling',
  'healer',
  'groundBoss',
  'flyingBoss',
];

/** The most changes of sign within any half second. */
function mostReversals(signs: number[]) {
  const moments: number[] = [];
  let last = 0;
  signs.forEach((sign, moment) => {
    if (sign * last < 0) moments.push(moment);
    last = sign || last;
  });
  return Math.max(
    0,
    ...moments.map((from) => moments.filter((to) => to >= from && to < from + 30).length),
  );
}

function visibleStep({ x, previousX }: Enemy) {
  return Math.abs(x - previousX) > 0.5 ? Math.sign(x - previousX) : 0;
}

function expectComposure(state: State, ticks: number, where: string) {
  const frames = trace(state, ticks, () =>
    state.enemies.map((enemy) => [enemy.facing, visibleStep(enemy)]),
  );
  state.enemies.forEach(({ kind }, index) => {
    const spins = mostReversals(frames.map((frame) => frame[index][0]));
    const shivers = mostReversals(frames.map((frame) => frame[index][1]));
    expect.soft(spins, `turns of a ${kind} ${where}`).toBeLessThanOrEqual(4);
    expect.soft(shivers, `reversals of a ${kind} ${where}`).toBeLessThanOrEqual(4);
  });
}

describe.each(KINDS)('a %s', (kind) => {
  it('neither shivers nor spins, wherever the player stands', () => {
    const state = protect(sceneIn(PLAIN_ARENAS[1]));
    addEnemy(state, kind, 900);
    for (const { surface, x } of hidingPlaces(state)) {
      stand(state, state.player, surface, x);
      expectComposure(state, 7 * SECOND, `with the player at ${x} on ${surface}`);
    }
  });
});

describe.each(KINDS.slice(0, 8))('a crowd of the %s', (kind) => {
  it.each([20, 720])('stays calm around a player at x = %i', (x) => {
    const state = protect(scene({ x }));
    for (const index of range(1, 8)) addEnemy(state, kind, 300 + 90 * index);
    expectComposure(state, 18 * SECOND, 'in a crowd');
  });
});

describe('chasers', () => {
  it('keep apart instead of stacking on one spot', () => {
    const state = protect(scene());
    const pack = range(1, 5).map(() => addEnemy(state, 'scurrier', 200));
    play(state, 10 * SECOND);
    const xs = pack.map(({ x }) => x).sort((a, b) => a - b);
    expect(Math.min(...xs.slice(1).map((x, index) => x - xs[index]))).toBeGreaterThan(5);
  });

  it('overtake slower kinds on the way', () => {
    const state = protect(scene({ x: 1400 }));
    const slow = addEnemy(state, 'shellback', 200);
    const quick = addEnemy(state, 'scurrier', 100);
    play(state, 5 * SECOND);
    expect(quick.x - slow.x).toBeGreaterThan(200);
  });
});
