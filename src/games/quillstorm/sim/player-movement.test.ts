import { describe, expect, it } from 'vitest';
import { AIRBORNE, feetOf } from './physics.ts';
import { EYE_Y, scene, stand, times } from './testing/scene.ts';
import {
  DOWN,
  eventsOf,
  HOLD_JUMP,
  LEFT,
  play,
  playUntil,
  RIGHT,
  SECOND,
  tick,
  ticksUntil,
  trace,
} from './testing/script.ts';

const LEDGE = { left: 600, right: 840, y: 635 };

function onLedge() {
  const state = scene({ platforms: [LEDGE] });
  stand(state, state.player, 1, 720);
  return state;
}

describe('running', () => {
  it.each([
    [1, 1020],
    [-1, 420],
    [0.5, 870],
  ])('covers 300 px a second, times a stick at %d', (moveX, x) => {
    const state = scene();
    play(state, SECOND, { ...RIGHT, moveX });
    expect(state.player.x).toBeCloseTo(x);
  });

  it('keeps 80% of its speed in the air', () => {
    const state = scene();
    play(state, SECOND / 2, { ...HOLD_JUMP, moveX: 1 });
    expect(state.player.x).toBeCloseTo(720 + 120);
  });

  it('stops at the edges of the 1440 px screen', () => {
    const state = scene();
    play(state, 5 * SECOND, LEFT);
    expect(state.player.x).toBe(20);
    play(state, 6 * SECOND, RIGHT);
    expect(state.player.x).toBe(1420);
  });
});

describe('jumping', () => {
  it('leaves at 580 px/s against a gravity of 1200', () => {
    const state = scene();
    play(state, SECOND / 4, HOLD_JUMP);
    expect(EYE_Y - state.player.y).toBeCloseTo(580 / 4 - 600 / 16);
  });

  it('lands on the floor at y = 750, and does not repeat while held', () => {
    const state = scene();
    const log = play(state, 3 * SECOND, HOLD_JUMP);
    expect(eventsOf(log, 'jumped')).toHaveLength(1);
    expect(eventsOf(log, 'landed')).toMatchObject([{ y: 750 }]);
  });

  it('is lower the earlier it is let go', () => {
    const [tap, half, full] = [1, 12, 30].map((heldTicks) => {
      const state = scene();
      play(state, heldTicks, HOLD_JUMP);
      return EYE_Y - Math.min(...trace(state, SECOND, () => state.player.y));
    });
    expect(tap).toBeLessThan(half - 20);
    expect(half).toBeLessThan(full - 20);
  });

  it('cannot be done again in the air', () => {
    const state = scene();
    play(state, 2, HOLD_JUMP);
    tick(state);
    expect(eventsOf(play(state, 20, HOLD_JUMP), 'jumped')).toEqual([]);
  });

  it('never leaves the top of the screen', () => {
    const state = scene({ upgrades: times(30, 'Strong Legs') });
    expect(Math.min(...trace(state, 2 * SECOND, () => state.player.y, HOLD_JUMP))).toBe(25);
  });

  it.each([
    [6, 1],
    [7, 0],
  ])('has 0.1 s of grace: %i ticks after a ledge, a press makes %i jumps', (late, jumps) => {
    const state = onLedge();
    playUntil(state, () => state.player.surface === AIRBORNE, RIGHT);
    play(state, late - 1);
    expect(eventsOf(play(state, 1, HOLD_JUMP), 'jumped')).toHaveLength(jumps);
  });

  it.each([
    [6, 1],
    [7, 0],
  ])('has 0.1 s of buffer: a press %i ticks too early makes %i jumps', (early, jumps) => {
    const state = onLedge();
    tick(state, DOWN);
    const rehearsal = structuredClone(state);
    const fallTicks = ticksUntil(rehearsal, () => rehearsal.player.surface !== AIRBORNE);
    play(state, fallTicks - early);
    expect(eventsOf(play(state, SECOND, HOLD_JUMP), 'jumped')).toHaveLength(jumps);
  });
});

describe('a platform', () => {
  it('is passed from below and holds from above', () => {
    const state = scene({ platforms: [LEDGE] });
    play(state, 2 * SECOND, HOLD_JUMP);
    expect(feetOf(state.player)).toBe(635);
  });

  it('is dropped through with a tap of down, as far as the next one', () => {
    const state = scene({ platforms: [LEDGE, { ...LEDGE, y: 520 }] });
    stand(state, state.player, 2, 720);
    tick(state, DOWN);
    play(state, 2 * SECOND);
    expect(feetOf(state.player)).toBe(635);
  });

  it('is not the floor, which holds however long down is pressed', () => {
    const state = onLedge();
    const log = play(state, 3 * SECOND, DOWN);
    expect(feetOf(state.player)).toBe(750);
    expect(eventsOf(log, 'landed')).toHaveLength(1);
  });

  it('catches the fastest fall', () => {
    const state = scene({ platforms: [LEDGE] });
    Object.assign(state.player, { y: 25, vy: 5000, surface: AIRBORNE });
    play(state, SECOND);
    expect(feetOf(state.player)).toBe(635);
  });
});
