import { describe, expect, it } from 'vitest';
import { NO_PERILS } from '../../rules/ascent.ts';
import { ASCENT_RULES } from '../../rules/v2/ascent/index.ts';
import { damageEnemy } from '../enemy-damage.ts';
import { addEnemy, addIdle, damageTo, FLOOR_Y, newRun, protect, range } from '../testing/scene.ts';
import {
  eventsOf,
  HOLD_JUMP,
  LEFT,
  nextEvent,
  play,
  playUntil,
  SECOND,
  smite,
  WAIT,
} from '../testing/script.ts';
import { makeElite, threatScene } from '../testing/threats.ts';
import { planWave } from '../waves.ts';

const { elites } = ASCENT_RULES.ascent.threats;
const { swift, warding, mending, volatile, barbed, teeming } = elites.modifiers;
const chestsIn = ({ drops }) => drops.filter(({ kind }) => kind === 'chest').length;

function plansOf(options, perils = NO_PERILS) {
  const state = newRun({ mode: 'ascent', ...options });
  return range(1, 21).map((wave) => planWave(state.rules, state, wave, perils).elites);
}

describe('the elites of a run', () => {
  it.each(range(1, 5))('fill each act’s quota, and keep out of bosses’ waves (seed %s)', (seed) => {
    const plans = plansOf({ seed });
    elites.acts.forEach(({ count, modifiers }, act) => {
      const ofAct = plans.slice(act * 5, act * 5 + 4).flat();
      expect(ofAct.map((plan) => new Set(plan.modifiers).size)).toEqual(
        Array(count).fill(modifiers),
      );
    });
    expect([5, 10, 15, 20, 21].flatMap((wave) => plans[wave - 1])).toEqual([]);
  });

  it('go by the deal, and not by the player', () => {
    expect(plansOf({ seed: 1, deal: 'monday' })).toEqual(plansOf({ seed: 2, deal: 'monday' }));
    expect(plansOf({ seed: 1, deal: 'monday' })).not.toEqual(plansOf({ seed: 1, deal: 'friday' }));
  });

  it.each([
    [false, 1],
    [true, 2],
  ])(
    'with pairs %s, come %s to a wave, and the last to die leaves the one chest',
    (pairsElites, count) => {
      const wave = plansOf({}).findIndex((plans) => plans.length > 0) + 1;
      const rules = {
        ascent: { dangers: [{ id: 'test', name: 'Test', perils: { pairsElites } }] },
      };
      const state = newRun({ mode: 'ascent', wave, danger: 1, rules });
      const {
        enemies,
        wave: { waiting },
      } = protect(state);
      playUntil(state, () => waiting.length + state.arrivals.length === 0);
      const chestsAfterEach = enemies
        .filter(({ elite }) => elite)
        .map((elite) => {
          Object.assign(elite, { action: 'move', invulnerableTicks: 0 });
          smite(state, elite);
          return chestsIn(state);
        });
      expect(chestsAfterEach).toEqual([0, 1].slice(-count));
    },
  );
});

describe('an elite', () => {
  it('is larger, tougher and worth more than its kind, and drops a chest', () => {
    const state = threatScene();
    const plain = addIdle(state, 'scurrier', 100);
    const elite = makeElite(state, addIdle(state, 'scurrier', 1300));
    expect(elite.width).toBeGreaterThan(plain.width);
    expect(elite.y + elite.height / 2).toBe(FLOOR_Y);
    expect(elite.health).toBeGreaterThan(2 * plain.health);
    smite(state, plain);
    const paid = state.score;
    expect(chestsIn(state)).toBe(0);
    smite(state, elite);
    expect([state.score - paid, chestsIn(state)]).toEqual([paid * elites.points, 1]);
  });

  it('runs faster if it is swift', () => {
    const run = (...modifiers) => {
      const state = threatScene({ x: 1400 });
      const elite = makeElite(state, addEnemy(state, 'scurrier', 100), ...modifiers);
      play(state, 2);
      const from = elite.x;
      play(state, SECOND);
      return elite.x - from;
    };
    expect(run('swift') / run()).toBeCloseTo(swift.speed);
  });

  it('softens blows to those near it if it is warding, until it dies', () => {
    const state = threatScene({ x: 1400 });
    const elite = Object.assign(makeElite(state, addIdle(state, 'scurrier', 100), 'warding'), {
      speedScale: 0,
    });
    const near = addIdle(state, 'scurrier', 90 + warding.radius);
    const far = addIdle(state, 'scurrier', 150 + warding.radius);
    play(state, 1);
    for (const enemy of state.enemies) damageEnemy(state, enemy, 10, false);
    expect([elite, near, far].map(damageTo)).toEqual([
      10,
      expect.closeTo(10 * warding.damageShare),
      10,
    ]);

    smite(state, elite);
    play(state, 1);
    expect(damageEnemy(state, near, 10, false)).toBe(10);
  });

  it('regains health when left alone if it is mending, but not for ever', () => {
    const state = protect(threatScene());
    const elite = makeElite(state, addEnemy(state, 'scurrier', 100), 'mending');
    damageEnemy(state, elite, 50, false);
    play(state, mending.afterTicks - 1);
    expect(damageTo(elite)).toBe(50);

    let regained = 0;
    for (const _round of range(1, 8)) {
      elite.health = 1;
      play(state, 10 * SECOND);
      regained += elite.health - 1;
    }
    expect(regained / elite.maxHealth).toBeCloseTo(mending.mostShare, 1);
    expect(elite.health).toBe(1);
  });

  it.each([
    ['stays', WAIT, 1],
    ['runs', LEFT, 0],
  ])(
    'bursts after its death if it is volatile, and one who %s is hurt accordingly',
    (_, input, hurts) => {
      const state = threatScene();
      smite(state, makeElite(state, addIdle(state, 'scurrier', 780), 'volatile'));
      state.drops.length = 0;
      expect(eventsOf(play(state, 20), 'hurt')).toEqual([]);
      expect(eventsOf(play(state, volatile.burst.warningTicks, input), 'hurt')).toHaveLength(hurts);
    },
  );

  it('throws a ring of shots if it is barbed', () => {
    const state = threatScene({ x: 100 });
    makeElite(state, addIdle(state, 'healer', 900, 300), 'barbed');
    expect(nextEvent(state, 'enemyFired').clock).toBe(barbed.everyTicks);
    expect(state.shots).toHaveLength(barbed.shots);
    expect(state.shots.reduce((sum, { vx }) => sum + vx, 0)).toBeCloseTo(0, 1);
  });

  it('breeds a few young if it is teeming, which pay nothing and die with it', () => {
    const state = protect(threatScene());
    const elite = makeElite(state, addEnemy(state, 'scurrier', 100), 'teeming');
    play(state, teeming.everyTicks * (teeming.mostAlive + 2));
    expect(state.enemies).toHaveLength(1 + teeming.mostAlive);
    smite(state, state.enemies[1]);
    expect([state.score, state.drops]).toEqual([0, []]);
    smite(state, elite);
    expect(state.enemies.filter(({ health }) => health > 0)).toEqual([]);
  });
});

describe('spite', () => {
  function killed(spite) {
    const rules = { ascent: { dangers: [{ id: 'test', name: 'Test', perils: { spite } }] } };
    const state = threatScene({ danger: 1, rules });
    smite(state, addIdle(state, 'scurrier', 900));
    return state;
  }

  it('sends a last shot at where the player stood, which a jump avoids', () => {
    expect(killed(0).menaces).toEqual([]);
    expect(eventsOf(play(killed(100), 3 * SECOND), 'hurt')).toHaveLength(1);
    const state = killed(100);
    const jump = () => (state.menaces.some(({ x }) => x < 830) ? HOLD_JUMP : WAIT);
    expect(eventsOf(play(state, 3 * SECOND, jump), 'hurt')).toEqual([]);
  });
});
