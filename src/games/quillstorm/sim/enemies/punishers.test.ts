import { describe, expect, it } from 'vitest';
import { NO_PERILS } from '../../rules/ascent.ts';
import { rowOf } from '../../rules/roles.ts';
import { ASCENT_RULES } from '../../rules/v2/ascent/index.ts';
import { firstAppearance } from '../scaling.ts';
import {
  addEnemy,
  addIdle,
  damageTo,
  newRun,
  PLENTY,
  protect,
  range,
  stand,
  toughen,
} from '../testing/scene.ts';
import {
  barrage,
  beginningsOf,
  eventsOf,
  FIRE_RIGHT,
  fire,
  fireAt,
  HOLD_JUMP,
  LEFT,
  nextEvent,
  play,
  playUntil,
  SECOND,
  shootOnce,
  smite,
  WAIT,
} from '../testing/script.ts';
import { threatScene } from '../testing/threats.ts';
import { planWave } from '../waves.ts';

const { thumper, glinter, weaver, angler } = ASCENT_RULES.enemies;
const BRANCH = { left: 600, right: 840, y: 635 };

describe('the thumper', () => {
  function thumped(options = {}) {
    const state = threatScene(options);
    addEnemy(state, 'thumper', 100).speedScale = 0;
    nextEvent(state, 'menaceMarked');
    state.enemies[0].row = { ...thumper, thumpTicks: PLENTY };
    return state;
  }
  const untilQuiet = (state, script = WAIT) =>
    playUntil(state, () => state.menaces.length === 0, script);

  it('hurts a player at the far end of the floor, after its warning', () => {
    const state = thumped({ x: 1400 });
    const start = state.clock;
    const [hurt] = eventsOf(untilQuiet(state), 'hurt');
    const way = 1400 - 20 - 100 - thumper.tremor.width / 2;
    const due = thumper.tremor.warningTicks + (way / thumper.tremor.speed) * SECOND;
    expect(Math.abs(hurt.clock - start - due)).toBeLessThan(2);
  });

  it('misses one on a branch, and one who jumps', () => {
    const perched = thumped({ platforms: [BRANCH] });
    stand(perched, perched.player, 1, 720);
    expect(eventsOf(untilQuiet(perched), 'hurt')).toEqual([]);

    const jumper = thumped();
    const jump = () => (jumper.menaces.some(({ x }) => x > 600) ? HOLD_JUMP : WAIT);
    expect(eventsOf(untilQuiet(jumper, jump), 'hurt')).toEqual([]);
  });

  it.each(['killed', 'frozen'])('sends no tremor if it is %s in its wind-up', (fate) => {
    const state = thumped();
    if (fate === 'killed') smite(state, state.enemies[0]);
    else state.enemies[0].frozenTicks = PLENTY;
    expect(eventsOf(untilQuiet(state), 'menaceBegan')).toEqual([]);
  });
});

describe('the glinter', () => {
  it('arrives behind its mirror, and sends a quill back unharmed', () => {
    const state = threatScene();
    const enemy = addIdle(state, 'glinter', 900);
    const log = [...shootOnce(state), ...play(state, SECOND)];
    expect(eventsOf(log, 'reflected')).toHaveLength(1);
    expect(eventsOf(log, 'hurt')).toHaveLength(1);
    expect(damageTo(enemy)).toBe(0);
  });

  it('does nothing to a player who fires only while it is open', () => {
    const state = threatScene();
    const enemy = toughen(addIdle(state, 'glinter', 900));
    const log = play(state, 20 * SECOND, () => (enemy.action === 'move' ? FIRE_RIGHT : WAIT));
    expect(beginningsOf(log, 'mirror').length).toBeGreaterThan(1);
    expect(eventsOf(log, 'hurt')).toEqual([]);
    expect(damageTo(enemy)).toBeGreaterThan(0);
  });

  it('sends back only so many of a barrage', () => {
    const state = threatScene();
    addIdle(state, 'glinter', 800);
    const sent = eventsOf(play(state, glinter.mirrorTicks, barrage(state)), 'enemyFired');
    expect(sent.length).toBeGreaterThan(1);
    expect(sent.length).toBeLessThanOrEqual(Math.ceil(glinter.mirrorTicks / glinter.returnTicks));
  });
});

describe('the weaver', () => {
  /** Against a build that kills at once whatever can be hurt. */
  function oneDrop(state, script = WAIT) {
    const enemy = addEnemy(state, 'weaver', 200, 200);
    return playUntil(
      state,
      () => enemy.health === 0,
      () => {
        smite(state, enemy);
        return typeof script === 'function' ? script() : script;
      },
    );
  }

  it('bites a player who stands still before anything can kill it', () => {
    expect(eventsOf(oneDrop(threatScene()), 'hurt')).toHaveLength(1);
  });

  it('reaches one who shelters beneath a branch', () => {
    expect(eventsOf(oneDrop(threatScene({ platforms: [BRANCH] })), 'hurt')).toHaveLength(1);
  });

  it('misses one who steps aside a slow reaction after the thread shows', () => {
    const state = threatScene();
    const hasSeen = () =>
      state.menaces.some((menace) => weaver.thread.warningTicks - menace.warningTicks > 24);
    expect(
      eventsOf(
        oneDrop(state, () => (hasSeen() ? LEFT : WAIT)),
        'hurt',
      ),
    ).toEqual([]);
  });

  it('is stopped by a shield, until the player has stood long enough to be snared', () => {
    const state = threatScene();
    state.player.shields = 9;
    expect(eventsOf(oneDrop(state), 'hurt')).toEqual([]);
    expect(state.player.shields).toBe(8);

    play(state, weaver.snareTicks);
    expect(eventsOf(oneDrop(state), 'hurt')).toHaveLength(1);
    expect(state.player.shields).toBe(0);
  });

  it('kills the stoutest build that has stood through an act, but forgives a step', () => {
    const stood = (lastInput) => {
      const state = threatScene({ wave: 14 });
      Object.assign(state.player, { health: 300, shields: 5 });
      play(state, 180 * SECOND);
      play(state, 1, lastInput);
      addEnemy(state, 'weaver', 200, 200);
      play(state, 5 * SECOND);
      return state.death;
    };
    expect(stood(WAIT)).toEqual({ by: 'weaver', attack: 'thread' });
    expect(stood(LEFT)).toBeNull();
  });

  it('climbs back and drops again if it is left alive', () => {
    const state = protect(threatScene());
    addEnemy(state, 'weaver', 200, 200);
    expect(beginningsOf(play(state, 25 * SECOND), 'drop').length).toBeGreaterThan(1);
  });
});

describe('the angler', () => {
  /** `off` is how far the aim is from the body, in radians. */
  function shotAt({ homing, off, isLit = true }) {
    const state = threatScene({ x: 600 });
    state.stats = { ...state.stats, homing };
    const enemy = toughen(addIdle(state, 'angler', 840, 555));
    if (!isLit) playUntil(state, () => enemy.action === 'move');
    shootOnce(state, fire(fireAt(state, enemy).aim + off));
    return { state, enemy };
  }

  it.each([-0.35, 0.35])(
    'swallows a seeking quill that is %s off, which hits once it is dark',
    (off) => {
      const lit = shotAt({ homing: 1, off }).enemy;
      expect([damageTo(lit), lit.swallowed]).toEqual([0, 1]);
      expect(damageTo(shotAt({ homing: 1, off, isLit: false }).enemy)).toBeGreaterThan(0);
    },
  );

  it.each([0, 1])('is hit by a quill aimed true, with homing of %s', (homing) => {
    expect(damageTo(shotAt({ homing, off: 0 }).enemy)).toBeGreaterThan(0);
  });

  it('spits one shot more for each that it swallowed, up to its limit', () => {
    const spat = (swallowed) => {
      const state = threatScene({ x: 600 });
      addIdle(state, 'angler', 840, 400).swallowed = swallowed;
      nextEvent(state, 'enemyFired');
      return state.shots.length;
    };
    expect([0, 1, 99].map(spat)).toEqual([1, 2, angler.mostShots]);
  });
});

describe('the roster of Ascent', () => {
  const kindsIn = (wave, perils = NO_PERILS) =>
    new Set(
      range(1, 30).flatMap(
        (seed) => planWave(ASCENT_RULES, newRun({ mode: 'ascent', seed }), wave, perils).waiting,
      ),
    );

  it.each([
    ['thumper', 1],
    ['glinter', 2],
    ['weaver', 3],
    ['angler', 4],
  ])('first has the %s in act %s', (kind, act) => {
    const wave = firstAppearance(ASCENT_RULES, rowOf(ASCENT_RULES, kind));
    expect(Math.ceil(wave / 5)).toBe(act);
    expect(kindsIn(wave)).toContain(kind);
    expect(kindsIn(wave - 1)).not.toContain(kind);
  });

  it('brings each kind forward under the peril, but no boss', () => {
    const perils = { ...NO_PERILS, wavesSooner: 3 };
    expect(kindsIn(8, perils)).toContain('weaver');
    expect(kindsIn(8)).not.toContain('weaver');
    expect([5, 10, 15, 20].map((wave) => [...kindsIn(wave, perils)])).toEqual([
      ['groundBoss'],
      ['flyingBoss'],
      ['leapingBoss'],
      ['stormBoss'],
    ]);
  });
});
