import { describe, expect, it } from 'vitest';
import { quillstorm } from '../../game.ts';
import { hurtPlayer } from '../player-health.ts';
import { ascentRun, ascentScene } from '../testing/ascent.ts';
import { addEnemy } from '../testing/scene.ts';
import {
  conquer,
  eventsOf,
  pickAt,
  play,
  playUntil,
  SECOND,
  smite,
  tick,
} from '../testing/script.ts';

const BLOW = { by: 'scurrier', attack: 'contact' };
const LONG = 1800 * SECOND;

const toFork = (state) => playUntil(state, () => state.ascent.fork, conquer(state), LONG);
const clear = (state) => playUntil(state, () => state.wave.stage === 'clearing', conquer(state));
const bonusesIn = (log) =>
  Object.fromEntries(eventsOf(log, 'bonusPaid').map((paid) => [paid.bonus, paid.points]));

/** At the first fork, on a path that has this reward. */
function take(rewardId, danger = 0) {
  const { rewards } = ascentRun().ascent.rules;
  const rules = { ascent: { rewards: Array(2).fill(rewards.find(({ id }) => id === rewardId)) } };
  const state = ascentRun({ wave: 5, rules, danger });
  toFork(state);
  state.player.health = 10;
  const before = { ...state.ascent };
  tick(state, pickAt(1));
  return { state, before };
}

describe('a run', () => {
  it('has four acts with a boss and an arena each, three forks, about 30 picks, and a summit', () => {
    const state = ascentRun();
    const forks = [];
    const arenas = new Set();
    const log = [];
    while (!state.ascent.isWon) {
      arenas.add(state.arena.id);
      log.push(...toFork(state));
      forks.push([state.wave.number, state.ascent.fork.kind]);
      if (!state.ascent.isWon) tick(state, pickAt(0));
    }
    expect(forks).toEqual([
      [5, 'paths'],
      [10, 'paths'],
      [15, 'paths'],
      [20, 'summit'],
    ]);
    expect(arenas.size).toBe(4);
    const bosses = eventsOf(log, 'arrived').filter(({ kind }) => state.rules.enemies[kind].isBoss);
    expect(new Set(bosses.map(({ kind }) => kind)).size).toBe(4);
    expect(Math.abs(state.tally.picks - 30)).toBeLessThanOrEqual(4);
    expect(state.tally.offers.boss).toBe(3);
  });

  it('is won as the last boss falls, and ends if the player stops there', () => {
    const state = ascentRun({ wave: 20 });
    expect(quillstorm.outcome(state)).toBe('unfinished');
    expect(bonusesIn(clear(state)).summit).toBe(state.ascent.rules.score.summit);
    expect(quillstorm.outcome(state)).toBe('won');
    toFork(state);
    expect(quillstorm.phase(state)).toBe('choosing');
    tick(state, pickAt(2));
    expect(quillstorm.phase(state)).toBe('choosing');
    tick(state, pickAt(0));
    expect([quillstorm.phase(state), quillstorm.outcome(state), state.wave.number]).toEqual([
      'over',
      'won',
      20,
    ]);
  });

  it('stays won through a death in the swarm, which opens the last chest first', () => {
    const state = ascentRun({ wave: 20 });
    toFork(state);
    tick(state, pickAt(1));
    playUntil(state, () => state.offer, undefined, 2);
    expect(state.wave.number).toBe(21);
    state.player.invincibleTicks = 0;
    playUntil(state, () => state.death, pickAt(0));
    expect([quillstorm.phase(state), quillstorm.outcome(state)]).toEqual(['over', 'won']);
  });
});

describe('a fork', () => {
  it('has two paths that differ in hazard and in reward, by the deal alone', () => {
    const [one, other] = [1, 2].map((seed) => {
      const state = ascentRun({ wave: 5, seed, deal: 'shared' });
      toFork(state);
      return state.ascent.fork.paths;
    });
    expect(one).toEqual(other);
    expect(new Set(one.flatMap(({ hazard, reward }) => [hazard, reward.id])).size).toBe(4);
  });

  it('brings the hazard of the path taken, or both in foul weather', () => {
    for (const [danger, from] of [
      [5, 1],
      [6, 0],
    ]) {
      const { state, before } = take('spring', danger);
      expect(state.ascent.hazards).toEqual(
        before.fork.paths.slice(from).map(({ hazard }) => hazard),
      );
      expect(state.wave.number).toBe(6);
    }
  });

  it('gives each reward', () => {
    expect(take('spring').state.player.health).toBeGreaterThanOrEqual(40);
    expect(take('cache').state.offer.source).toBe('chest');
    const omens = take('omens');
    expect(omens.state.ascent.rerolls).toBeGreaterThan(omens.before.rerolls);
    expect(omens.state.ascent.banishes).toBeGreaterThan(omens.before.banishes);

    const pointsForAKill = ({ state }) => {
      const { score } = state;
      smite(state, addEnemy(state, 'spitter', 100));
      return state.score - score;
    };
    expect(pointsForAKill(take('bounty'))).toBeGreaterThan(pointsForAKill(take('spring')));
  });
});

describe('the score', () => {
  it('has a bonus for a wave without a hit, which even a shield’s breaking loses', () => {
    expect(bonusesIn(clear(ascentRun())).flawless).toBe(ascentRun().ascent.rules.score.flawless);
    const state = ascentRun({ cards: { fortress: 1 } });
    hurtPlayer(state, 5, BLOW);
    expect(bonusesIn(clear(state))).not.toHaveProperty('flawless');
    playUntil(state, () => state.wave.number === 2, conquer(state));
    expect(bonusesIn(clear(state))).toHaveProperty('flawless');
  });

  it('has a bonus for speed, which dawdling loses', () => {
    const afterWaiting = (seconds) => {
      const state = ascentRun();
      state.player.invincibleTicks = Infinity;
      play(state, seconds * SECOND);
      return bonusesIn(clear(state)).speed ?? 0;
    };
    expect(afterWaiting(0)).toBeGreaterThan(0);
    expect(afterWaiting(60)).toBe(0);
  });

  it('is multiplied by the danger', () => {
    const state = ascentScene({
      danger: 10,
      rules: { ascent: { score: { factorPerDanger: 0.2 } } },
    });
    smite(state, addEnemy(state, 'spitter', 100));
    expect(state.score).toBe(3 * state.rules.enemies.spitter.points);
  });
});

describe('the dangers', () => {
  const { dangers } = ascentRun().ascent.rules;
  const around = (id, observe) => {
    const danger = dangers.findIndex((each) => each.id === id) + 1;
    return [observe(danger - 1), observe(danger), observe(10)];
  };

  it('are ten, each with one rule of its own', () => {
    const perils = dangers.flatMap((danger) => Object.keys(danger.perils));
    expect([dangers.length, new Set(perils).size]).toEqual([10, 10]);
  });

  it('Thick Skins gives foes more health, from there on', () => {
    const [before, at, top] = around(
      'thickSkins',
      (danger) => addEnemy(ascentScene({ danger }), 'shellback', 100).health,
    );
    expect([at > before, top]).toEqual([true, at]);
  });

  it('Sharp Teeth makes a bite hurt more', () => {
    const [before, at] = around('sharpTeeth', (danger) => {
      const state = ascentScene({ danger });
      addEnemy(state, 'scurrier', 720);
      tick(state);
      return state.tally.damageTaken;
    });
    expect(at).toBeGreaterThan(before);
  });

  it('Cold Comfort makes a cleared wave heal less', () => {
    const [before, at] = around('coldComfort', (danger) => {
      const state = ascentRun({ danger });
      state.player.health = 10;
      clear(state);
      return state.player.health;
    });
    expect(at).toBeLessThan(before);
  });
});
