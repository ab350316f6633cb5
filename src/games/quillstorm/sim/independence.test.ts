import { describe, expect, it } from 'vitest';
import { seedsNamed } from '../../../engine/testing/seeds.ts';
import { quillstorm } from '../game.ts';
import { STANDARD_RULES } from '../rules/v1/index.ts';
import type { State } from './state.ts';
import { addDrop, addIdle, newRun, PLENTY, scene } from './testing/scene.ts';
import { fireAt, HOLD_JUMP, pickAt, play, playUntil, SECOND, tick } from './testing/script.ts';

const BUILD = ['Porcupine Army', 'Devastation', 'Smart Missiles', 'Triple Shot', 'Midas'];
const TICKS = 12 * SECOND;

function busyRun(seed: number, wave: number) {
  const state = newRun({ seed, wave, upgrades: BUILD });
  state.player.health = PLENTY;
  return state;
}

/** Depends on the state alone, so equal states get equal input. */
function brawl(state: State) {
  if (state.offer) return pickAt(1);
  const action =
    state.clock % 90 < 70 ? fireAt(state, state.enemies[0] ?? state.player) : HOLD_JUMP;
  return { ...action, moveX: state.clock % 240 < 120 ? 1 : -1 };
}

function played(state: State) {
  play(state, TICKS, () => brawl(state));
  return state;
}

function playInTurns(states: State[]) {
  for (let ticks = 0; ticks < TICKS; ticks++) {
    for (const state of states) tick(state, brawl(state));
  }
}

describe('a run', () => {
  it('is not disturbed by another that is stepped between its ticks', () => {
    const together = [busyRun(1, 14), busyRun(2, 21)];
    playInTurns(together);
    expect(together).toEqual([played(busyRun(1, 14)), played(busyRun(2, 21))]);
    expect(together[0].tally.kills).toBeGreaterThan(0);
  });

  it('goes on the same in a clone, which shares nothing with it', () => {
    const original = played(busyRun(3, 19));
    const clone = structuredClone(original);
    playInTurns([original, clone]);
    expect(clone).toEqual(original);
    expect(original).toEqual(played(played(busyRun(3, 19))));
  });

  it('can be cloned in the middle of an offer', () => {
    const original = scene();
    addDrop(original, 'chest');
    tick(original);
    const clone = structuredClone(original);
    for (const state of [original, clone]) tick(state, pickAt(2));
    expect(clone).toEqual(original);
  });

  it('keeps nothing of the last one, companions and rules included', () => {
    const start = () =>
      quillstorm.create(STANDARD_RULES, seedsNamed('again'), { level: 1, players: 1 });
    const fresh = structuredClone(start());
    const expected = played(structuredClone(fresh));

    played(busyRun(4, 20));
    played(start());
    expect(start()).toEqual(fresh);
    expect(played(start())).toEqual(expected);
  });

  it('tells its phase and outcome through the game contract', () => {
    const state = scene();
    expect(quillstorm.phase(state)).toBe('playing');
    addDrop(state, 'xp', 100);
    tick(state);
    expect(quillstorm.phase(state)).toBe('choosing');
    expect(quillstorm.outcome(state)).toBe('unfinished');

    tick(state, pickAt(0));
    addIdle(state, 'groundBoss', 720);
    playUntil(state, () => state.death);
    expect(quillstorm.phase(state)).toBe('over');
    expect(quillstorm.outcome(state)).toBe('lost');
  });
});
