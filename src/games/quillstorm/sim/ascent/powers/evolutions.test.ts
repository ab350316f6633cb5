import { describe, expect, it } from 'vitest';
import { fireAtPlayer } from '../../enemy-shots.ts';
import { addPost, ascentScene, evolvedScene, hitsBy, setCoat } from '../../testing/ascent.ts';
import { addDummy, addIdle, toughen } from '../../testing/scene.ts';
import {
  eventsOf,
  FIRE_RIGHT,
  FIRE_UP,
  HOLD_JUMP,
  play,
  SECOND,
  ticksUntil,
} from '../../testing/script.ts';

const areHit = (log, power, foes) => foes.map((foe) => hitsBy(log, power, foe).length > 0);

describe('the evolutions', () => {
  it('Supernova blasts far and wide on going naked', () => {
    const state = evolvedScene('supernova');
    const foes = [addPost(state, 400), addDummy(state, 900, 450), addPost(state, 1400)];
    state.player.quills = 2;
    expect(areHit(play(state, 2, FIRE_UP), 'supernova', foes)).toEqual([true, true, false]);
  });

  it('Parting Shot sends a lance through shells and all, from a thin coat only', () => {
    const state = evolvedScene('partingShot');
    const foes = [
      toughen(addIdle(state, 'shellback', 900)),
      addPost(state, 1100),
      addPost(state, 1300),
    ];
    expect(hitsBy(play(state, 2 * SECOND, FIRE_RIGHT), 'partingShot')).toEqual([]);
    setCoat(state, 0.35);
    const log = play(state, 2 * SECOND, FIRE_RIGHT);
    expect(areHit(log, 'partingShot', foes)).toEqual([true, true, true]);
  });

  it('Briar Crown cuts foes on its orbit and a slow shot, whatever the coat', () => {
    const state = evolvedScene('briarCrown');
    setCoat(state, 0.2);
    const foe = addDummy(state, 720, 725 - state.ascent.rules.powers.briarCrown.orbit);
    fireAtPlayer(state, addIdle(state, 'swooper', 500, 500), 60);
    const log = play(state, 6 * SECOND);
    expect(hitsBy(log, 'briarCrown', foe).length).toBeGreaterThan(5);
    expect([state.shots, state.tally.damageTaken]).toEqual([[], 0]);
  });

  it('Earthshaker throws rocks up to both sides of a landing', () => {
    const state = evolvedScene('earthshaker');
    const foes = [addDummy(state, 500, 600), addDummy(state, 940, 600)];
    expect(areHit(play(state, 3 * SECOND, HOLD_JUMP), 'earthshaker', foes)).toEqual([true, true]);
  });

  it('Boomerang cuts a foe on its way out and again on its way back', () => {
    const state = evolvedScene('boomerang');
    const post = addPost(state, 950);
    ticksUntil(state, () => state.quills.some(({ credit }) => credit === 'boomerang'), FIRE_RIGHT);
    expect(hitsBy(play(state, 3 * SECOND), 'boomerang', post)).toHaveLength(2);
  });

  it('Thunder Rod strikes a foe with quills in it, and leaps to its neighbours', () => {
    const state = evolvedScene('thunderRod');
    const foes = [addPost(state, 900), addDummy(state, 1000, 500), addPost(state, 100)];
    expect(hitsBy(play(state, 3 * SECOND), 'thunderRod')).toEqual([]);
    const log = play(state, 2 * SECOND, FIRE_RIGHT);
    expect(areHit(log, 'thunderRod', foes)).toEqual([true, true, false]);
    expect(eventsOf(log, 'leapt')[0]).toMatchObject({ y: 0, to: { x: 900 } });
  });

  it('Hornet Nest hunts down a foe across the arena without a shot', () => {
    const state = evolvedScene('hornetNest', { x: 300 });
    const foe = addDummy(state, 1200, 200);
    expect(hitsBy(play(state, 5 * SECOND), 'hornetNest', foe).length).toBeGreaterThan(2);
  });

  it('Death Cap lobs a toadstool, whose cloud is wider than a puffball’s', () => {
    const state = evolvedScene('deathCap');
    const foes = [addPost(state, 1050), addPost(state, 1130)];
    const log = play(state, 4 * SECOND, FIRE_RIGHT);
    expect(areHit(log, 'deathCap', foes)).toEqual([true, true]);
    expect(state.ascent.clouds[0].radius).toBeGreaterThan(
      state.ascent.rules.powers.venom.puff.radius,
    );
  });

  it('Blizzard hurts and chills those near, and slows shots', () => {
    const state = evolvedScene('blizzard');
    const foes = [addPost(state, 560), addPost(state, 100)];
    expect(areHit(play(state, SECOND), 'blizzard', foes)).toEqual([true, false]);
    expect(foes[0].chillTicks).toBeGreaterThan(0);

    const flight = (each) => {
      fireAtPlayer(each, addIdle(each, 'swooper', 1000, 725), 200);
      return ticksUntil(each, () => each.shots.length === 0);
    };
    expect(flight(state)).toBeGreaterThan(flight(ascentScene()) * 1.3);
  });

  it('Frost Ray burns all along the aim, while fire is held', () => {
    const state = evolvedScene('frostRay');
    const foes = [850, 1000, 1200, 500].map((x) => addPost(state, x));
    expect(hitsBy(play(state, SECOND), 'frostRay')).toEqual([]);
    expect(areHit(play(state, SECOND, FIRE_RIGHT), 'frostRay', foes)).toEqual([
      true,
      true,
      true,
      false,
    ]);
  });

  it('Stampede runs a herd over the whole floor', () => {
    const state = evolvedScene('stampede');
    const foes = [addPost(state, 300), addPost(state, 1100), addPost(state, 1400)];
    expect(areHit(play(state, 7 * SECOND), 'stampede', foes)).toEqual([true, true, true]);
  });
});
