import { describe, expect, it } from 'vitest';
import { distance } from '../../../../engine/collision.ts';
import { hidingPlaces, PLAIN_ARENAS, sceneIn } from '../testing/places.ts';
import { addDummy, addEnemy, addIdle, protect, scene, stand, toughen } from '../testing/scene.ts';
import {
  eventsOf,
  gapsBetween,
  measureSpeed,
  nextEvent,
  play,
  SECOND,
  trace,
  WAIT,
} from '../testing/script.ts';

/** A healer that is held in place at (300, 300). */
function clinic() {
  const state = protect(scene({ x: 1300 }));
  Object.assign(addEnemy(state, 'healer', 300, 300), { speedScale: 0 });
  const addPatient = (x: number, health: number, maxHealth = 100) =>
    Object.assign(toughen(addDummy(state, x, 300), maxHealth), { health });
  return { state, addPatient };
}

describe('a healer', () => {
  it.each([
    [295, 105],
    [305, 70],
  ])('moves off from %i px away at %i px/s', (away, speed) => {
    const state = scene();
    const healer = addEnemy(state, 'healer', 720, 725 - away);
    expect(measureSpeed(state, healer)).toBeCloseTo(speed);
    expect(distance(healer, state.player)).toBeGreaterThan(away);
  });

  it('floats about 350 px from the player', () => {
    const state = scene();
    const healer = addEnemy(state, 'healer', 200, 150);
    play(state, 10 * SECOND);
    expect(distance(healer, state.player)).toBeCloseTo(350);
    expect(healer.y).toBeLessThan(600);
  });

  it('stays in the arena when it is chased into a wall', () => {
    const state = protect(scene());
    const healer = addEnemy(state, 'healer', 900, 700);
    const chase = () => ({ ...WAIT, moveX: Math.sign(healer.x - state.player.x) });
    const places = trace(state, 30 * SECOND, () => ({ x: healer.x, y: healer.y }), chase);
    expect(places.filter(({ x, y }) => x < 16 || x > 1424 || y < 16 || y > 734)).toEqual([]);
  });

  it.each(PLAIN_ARENAS)('gets out of any corner of $name, and comes to rest', (arena) => {
    for (const { surface, x } of hidingPlaces(sceneIn(arena))) {
      const state = protect(sceneIn(arena));
      stand(state, state.player, surface, x);
      const healer = addEnemy(state, 'healer', x < 720 ? 32 : 1408, state.player.y - 100);
      play(state, 15 * SECOND);
      expect(distance(healer, state.player), `from ${x} on ${surface}`).toBeGreaterThan(299);
      expect(measureSpeed(state, healer), `from ${x} on ${surface}`).toBeLessThan(10);
    }
  });
});

describe('healing', () => {
  it("gives 12% of the patient's most health every three seconds, up to full", () => {
    const { state, addPatient } = clinic();
    const patient = addPatient(400, 140, 200);
    const heals = eventsOf(play(state, 15 * SECOND), 'enemyHealed');
    expect(heals.map(({ amount }) => amount)).toEqual([24, 24, 12]);
    expect(gapsBetween(heals)).toEqual([180, 180]);
    expect(patient.health).toBe(200);
  });

  it('goes to the ally with the lowest health', () => {
    const { state, addPatient } = clinic();
    const patients = [addPatient(360, 50), addPatient(450, 20), addPatient(200, 70)];
    nextEvent(state, 'enemyHealed');
    expect(patients.map(({ health }) => health)).toEqual([50, 32, 70]);
  });

  it.each([
    [199, 62],
    [201, 50],
  ])('leaves an ally %i px away with %i health', (away, health) => {
    const { state, addPatient } = clinic();
    const patient = addPatient(300 + away, 50);
    play(state, 4 * SECOND);
    expect(patient.health).toBe(health);
  });

  it('is neither for bosses nor for the healer itself', () => {
    const { state } = clinic();
    state.enemies[0].health = 10;
    addIdle(state, 'flyingBoss', 400, 300).health = 200;
    expect(eventsOf(play(state, 6 * SECOND), 'enemyHealed')).toEqual([]);
  });

  it('is brought to a wounded ally that keeps its own distance', () => {
    const state = protect(scene());
    addEnemy(state, 'healer', 720, 200);
    addEnemy(state, 'spitter', 1000).health = 5;
    expect(eventsOf(play(state, 15 * SECOND), 'enemyHealed').length).toBeGreaterThan(0);
  });
});
