import { describe, expect, it } from 'vitest';
import { ASCENT_RULES } from '../../rules/v2/ascent/index.ts';
import { JUMP } from '../buttons.ts';
import { culpritName } from '../harm.ts';
import { addDrop, addIdle, FLOOR_Y, newRun, PLENTY, protect, stand } from '../testing/scene.ts';
import {
  conquer,
  eventsOf,
  HOLD_JUMP,
  LEFT,
  nextEvent,
  play,
  playUntil,
  RIGHT,
  SECOND,
} from '../testing/script.ts';
import { threatScene } from '../testing/threats.ts';

const { hazards, firstHazardWave } = ASCENT_RULES.ascent.threats;
const ALL = ['thorns', 'wind', 'crumbling', 'icicles'];
const BRANCH = { left: 600, right: 840, y: 635 };

const under = (hazard, options = {}) =>
  threatScene({ wave: firstHazardWave, hazards: [hazard], platforms: [BRANCH], ...options });

describe.each(ALL)('the hazard %s', (hazard) => {
  it('is marked before it kills a player who ignores it, and is named as the cause', () => {
    const state = under(hazard);
    state.player.health = 1;
    const log = playUntil(state, () => state.death);
    const began = eventsOf(log, 'menaceBegan').length;
    const marked = eventsOf(log, 'menaceMarked')[began - 1];
    expect(state.clock - marked.clock).toBeGreaterThan(SECOND / 2);
    expect(state.death).toEqual({ by: hazard, attack: 'hazard' });
    expect(culpritName(state.rules, state.death)).toBe(hazards[hazard].name);
  });

  it('spares the first wave', () => {
    expect(eventsOf(play(under(hazard, { wave: 1 }), 20 * SECOND), 'menaceMarked')).toEqual([]);
  });

  it('is over when the wave is', () => {
    const state = under(hazard);
    nextEvent(state, 'menaceBegan');
    state.wave.waiting.length = 0;
    nextEvent(state, 'waveCleared');
    expect([state.menaces, state.ascent.gust, state.arena.surfaces[1]]).toEqual([[], null, BRANCH]);
  });
});

describe('thorns', () => {
  it('grow on the branch where the player stands, and not off its end', () => {
    const state = under('thorns', {
      rules: { ascent: { threats: { hazards: { thorns: { scatter: 0, count: 1 } } } } },
    });
    stand(state, state.player, 1, 830);
    nextEvent(state, 'menaceMarked');
    const [{ x, y, width, height }] = state.menaces;
    expect([x + width / 2, y + height / 2]).toEqual([BRANCH.right, BRANCH.y]);
  });
});

describe('the wind', () => {
  it('carries the player only after its warning, and can be walked against', () => {
    const state = protect(under('wind'));
    nextEvent(state, 'gustMarked');
    const { side } = state.ascent.gust;
    play(state, hazards.wind.warningTicks - 1);
    expect(state.player.x).toBe(720);
    play(state, SECOND);
    expect(state.player.x).toBeCloseTo(720 + side * hazards.wind.speed);
    play(state, SECOND, side > 0 ? LEFT : RIGHT);
    expect((state.player.x - 720) * side).toBeLessThan(0);
  });
});

describe('a crumbling branch', () => {
  const once = { ascent: { threats: { hazards: { crumbling: { everyTicks: PLENTY } } } } };

  it('drops whatever is on it, unhurt, and can be stood on again later', () => {
    const state = under('crumbling', { rules: once });
    const { player } = state;
    const enemy = addIdle(state, 'scurrier', 820);
    const chest = addDrop(state, 'chest', 1, 610);
    for (const [body, x] of [
      [player, 740],
      [enemy, 820],
      [chest, 605],
    ])
      stand(state, body, 1, x);
    nextEvent(state, 'menaceBegan');
    expect(eventsOf(play(state, 2 * SECOND), 'hurt')).toEqual([]);
    expect([player, enemy, chest].map(({ surface }) => surface)).toEqual([0, 0, 0]);

    play(state, 1.2 * SECOND, HOLD_JUMP);
    expect(player.surface).toBe(0);
    nextEvent(state, 'branchRegrew');
    play(state, 1.2 * SECOND, HOLD_JUMP);
    expect(player.surface).toBe(1);
  });
});

describe.each([2, 7, 12, 17, 20])('all four at once in wave %s', (wave) => {
  it('keep everything in the arena, and let the wave end', () => {
    const state = newRun({ mode: 'ascent', wave });
    state.ascent.hazards = ALL;
    const finish = conquer(state);
    const strays = [];
    playUntil(
      state,
      () => state.wave.stage === 'done',
      () => {
        const bodies = [protect(state).player, ...state.enemies, ...state.arrivals, ...state.drops];
        strays.push(
          ...bodies.filter(({ x, y }) => !(x >= 0 && x <= 1440 && y >= 0 && y <= FLOOR_Y)),
        );
        if (state.offer || state.clock > 25 * SECOND) return finish();
        return {
          ...(state.clock % 400 < 200 ? LEFT : RIGHT),
          buttons: state.clock % 50 < 40 ? JUMP : 0,
        };
      },
    );
    expect(strays).toEqual([]);
  });
});
