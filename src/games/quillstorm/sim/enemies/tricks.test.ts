import { describe, expect, it } from 'vitest';
import { rowOf } from '../../rules/roles.ts';
import { ASCENT_RULES } from '../../rules/v2/ascent/index.ts';
import { JUMP } from '../buttons.ts';
import { damageEnemy } from '../enemy-damage.ts';
import { isVulnerable } from '../enemy-search.ts';
import { addEnemy, newRun, protect, range, stand, toughen } from '../testing/scene.ts';
import {
  conquer,
  eventsOf,
  fireAt,
  nextEvent,
  play,
  playUntil,
  SECOND,
  smite,
  trace,
  WAIT,
} from '../testing/script.ts';
import { threatScene } from '../testing/threats.ts';

const BOSSES = ASCENT_RULES.ascent.acts.map(({ boss }) => boss);
const HEROES = ASCENT_RULES.ascent.heroes.map(({ id }) => id);
const TRICKS = BOSSES.flatMap((kind) =>
  rowOf(ASCENT_RULES, kind).tricks.map((trick) => [kind, trick.name, trick]),
);
/** An average player's. */
const REACTION_TICKS = 18;

function bossScene(kind, { perils = {}, row = {}, ...options } = {}) {
  const dangers = [{ id: 'test', name: 'Test', perils }];
  const rules = { ascent: { dangers }, enemies: { [kind]: row } };
  const state = threatScene({ danger: 1, rules, ...options });
  const boss = addEnemy(state, kind, 1000, rowOf(state.rules, kind).flies ? 560 : undefined);
  playUntil(state, () => boss.action === 'move');
  return { state, boss };
}

function tricksPlayed(kind, phase, perils) {
  const { state, boss } = bossScene(kind, { perils });
  boss.phase = phase;
  const name = () => boss.action === 'cast' && boss.row.tricks[boss.trick].name;
  return new Set(trace(protect(state), 60 * SECOND, name).filter(Boolean));
}

/** Each is a way of moving, given the ticks since the player saw the warning. */
const DODGES = [1, -1, 0].flatMap((moveX) =>
  [Infinity, 20].flatMap((stopAt) =>
    [Infinity, ...range(0, 16).map((step) => step * 8)].map((jumpAt) => (since) => ({
      ...WAIT,
      moveX: since < stopAt ? moveX : 0,
      buttons: since >= jumpAt && since < jumpAt + 30 ? JUMP : 0,
    })),
  ),
);

/** `setUp` gives a scene in which the attack has just been announced. */
function isHurtBy(setUp, hero, dodge) {
  const { state, boss } = setUp(hero);
  const seenAt = state.clock + REACTION_TICKS;
  const isOver = () => {
    const isSpent = boss.action === 'move' && state.menaces.length + state.shots.length === 0;
    return isSpent || state.tally.damageTaken > 0;
  };
  playUntil(state, isOver, () => {
    // Nothing but the one attack.
    Object.assign(boss, { reloadTicks: Infinity, specialTicks: Infinity, restedTicks: -Infinity });
    if (boss.action === 'recover') boss.speedScale = 0;
    return state.clock < seenAt ? WAIT : dodge(state.clock - seenAt);
  });
  return state.tally.damageTaken > 0;
}

function expectFair(setUp) {
  expect(isHurtBy(setUp, 'plain', () => WAIT)).toBe(true);
  const canDodge = (hero) => DODGES.some((dodge) => !isHurtBy(setUp, hero, dodge));
  expect(HEROES.filter(canDodge)).toEqual(HEROES);
}

describe('an attack that hits a player who stands, and that every hero can dodge', () => {
  const harmful = TRICKS.filter(([, , { pattern }]) => pattern.type !== 'summons');

  it.each(harmful)('is a beat of the %s’s %s', (kind, _name, trick) => {
    const tricks = [{ ...trick, fromPhase: 0, isTaught: false, restTicks: 1, beats: 1 }];
    expectFair((hero) => {
      const { state, boss } = bossScene(kind, { hero, row: { tricks } });
      Object.assign(boss, { speedScale: 0, reloadTicks: Infinity, specialTicks: Infinity });
      // A ring is announced by the boss, and all else by its marks.
      const isRing = trick.pattern.type === 'ring';
      playUntil(state, () => (isRing ? boss.action === 'cast' : state.menaces.length > 0));
      return { state, boss };
    });
  });

  it.each([
    ['leapingBoss', 'leap'],
    ['stormBoss', 'pass'],
  ])('is the %s’s %s', (kind) => {
    expectFair((hero) => {
      const { state, boss } = bossScene(kind, { hero, row: { tricks: [] } });
      Object.assign(boss, { reloadTicks: Infinity, specialTicks: 1 });
      playUntil(state, () => boss.action === 'windUp');
      return { state, boss };
    });
  });
});

describe.each(BOSSES)('in Ascent, the %s', (kind) => {
  const { tricks, phases, escort, mostSummoned } = rowOf(ASCENT_RULES, kind);
  const namesOf = (known) => new Set(known.map(({ name }) => name));

  it('plays the tricks of its phase, and one more when it is taught', () => {
    const own = tricks.filter(({ isTaught }) => !isTaught);
    expect(tricks).toHaveLength(own.length + 1);
    expect(tricksPlayed(kind, 0, {})).toEqual(
      namesOf(own.filter(({ fromPhase }) => fromPhase === 0)),
    );
    expect(tricksPlayed(kind, 2, {})).toEqual(namesOf(own));
    expect(tricksPlayed(kind, 2, { teachesBosses: true })).toEqual(namesOf(tricks));
  });

  it('can be hurt within a second of arriving, and from then through every phase', () => {
    const { state, boss } = bossScene(kind);
    expect(state.clock).toBeLessThanOrEqual(SECOND);
    const seen = new Set();
    playUntil(
      protect(state),
      () => boss.health === 0,
      () => {
        expect(isVulnerable(boss)).toBe(true);
        seen.add(boss.phase);
        damageEnemy(state, boss, boss.maxHealth / 600, false);
        return WAIT;
      },
    );
    expect(seen.size).toBe(phases.length);
  });

  it('is reached by the roller from the floor', () => {
    const { state, boss } = bossScene(kind, { hero: 'roller' });
    // Rolls alone: the volley that follows each one is taken away.
    const roll = () => {
      state.quills.length = 0;
      state.player.quills = state.stats.maxQuills;
      return fireAt(state, boss);
    };
    toughen(boss);
    const rolls = trace(state, 15 * SECOND, () => state.ascent.stance.rolledIds, roll);
    expect([...new Set(rolls)].filter((ids) => ids.includes(boss.id)).length).toBeGreaterThan(4);
  });

  it('calls escorts under the peril, which pay nothing and die with it', () => {
    const calm = bossScene(kind).state;
    expect(eventsOf(play(protect(calm), escort.everyTicks), 'arrived')).toEqual([]);

    const { state, boss } = bossScene(kind, { perils: { escortsBosses: true } });
    play(protect(state), escort.everyTicks * (mostSummoned + 1));
    const escorts = state.enemies.filter((enemy) => enemy.kind === escort.kind);
    expect(escorts).toHaveLength(mostSummoned);
    smite(state, escorts[0]);
    expect([state.score, state.drops]).toEqual([0, []]);

    nextEvent(state, 'marked');
    while (boss.health > 0) smite(state, boss);
    expect([state.arrivals, state.enemies.filter(({ health }) => health > 0)]).toEqual([[], []]);
  });
});

describe('the Toadstool King', () => {
  it('lands where the player stood, even on a branch, and later shakes it', () => {
    const platforms = [{ left: 100, right: 500, y: 520 }];
    const { state, boss } = bossScene('leapingBoss', { platforms, row: { tricks: [] } });
    stand(protect(state), state.player, 1, 300);
    const land = () => {
      playUntil(state, () => boss.action === 'leap');
      playUntil(state, () => boss.action === 'recover');
      return state.menaces.filter(({ row }) => row.id === 'tremor').length;
    };
    expect([land(), boss.x, boss.surface]).toEqual([0, 300, 1]);
    boss.phase = 2;
    expect(land()).toBe(2);
  });

  it('calls courtiers that pay nothing', () => {
    const { state, boss } = bossScene('leapingBoss');
    boss.phase = 2;
    nextEvent(protect(state), 'arrived');
    expect(state.enemies[1]).toMatchObject({ points: 0, loot: 'none' });
  });
});

describe('the last wave', () => {
  it('has an arena of its own, all of which can be climbed', () => {
    const state = newRun({ mode: 'ascent', wave: 19 });
    playUntil(state, () => state.wave.number === 20, conquer(state));
    expect(state.arena.id).toBe('eyrie');
    expect(state.arena.climbs[0].slice(1).filter((routes) => routes.length === 0)).toEqual([]);
    expect([19, 21].map((wave) => newRun({ mode: 'ascent', wave }).arena.id)).not.toContain(
      'eyrie',
    );
  });
});
