/** Each card that acts, seen acting. The figures are tuned, so most tests compare with its absence. */
import { describe, expect, it } from 'vitest';
import { fireAtPlayer } from '../../enemy-shots.ts';
import { hurtPlayer } from '../../player-health.ts';
import { addPost, ascentScene, hitsBy, setCoat } from '../../testing/ascent.ts';
import { addDrop, addDummy, addEnemy, addIdle, damageTo, toughen } from '../../testing/scene.ts';
import {
  eventsOf,
  FIRE_RIGHT,
  FIRE_UP,
  fire,
  HOLD_JUMP,
  measureSpeed,
  play,
  playUntil,
  SECOND,
  shootOnce,
} from '../../testing/script.ts';

const BLOW = { by: 'scurrier', attack: 'contact' };
const FULL = 1;
const THIN = 0.3;

const withCard = (id, level = 1) => ascentScene({ cards: { [id]: level } });
const usesOf = (log, power) => eventsOf(log, 'powerUsed').filter((use) => use.power === power);

function goNaked(state) {
  state.player.quills = 2;
  return play(state, 2, FIRE_UP);
}

/** Holds fire without firing again, as between two volleys. */
function holdFire(state, ticks) {
  state.player.reloadTicks = ticks + 1;
  return play(state, ticks, FIRE_RIGHT);
}

function shootAndHold(state, input = FIRE_RIGHT) {
  state.player.reloadTicks = 0;
  return [...play(state, 1, input), ...holdFire(state, SECOND)];
}

describe('Bare', () => {
  it('Last Stand bursts a ring on going naked, and not again until the coat is back', () => {
    const state = withCard('lastStand');
    const sides = [addPost(state, 500), addPost(state, 940)];
    state.player.quills = 2;
    const log = play(state, SECOND, fire(0));
    for (const post of sides) expect(hitsBy(log, 'lastStand', post)).toHaveLength(1);

    expect(usesOf(play(state, 4 * SECOND, FIRE_UP), 'lastStand')).toHaveLength(0);
    play(state, 4 * SECOND);
    expect(usesOf(goNaked(state), 'lastStand')).toHaveLength(1);
  });

  it('Last Quills hit harder from a thin coat only', () => {
    const dealtAt = (state, coat) => {
      const post = addPost(state, 1000);
      setCoat(state, coat);
      shootOnce(state);
      return damageTo(post);
    };
    expect(dealtAt(withCard('lastQuills'), FULL)).toBe(dealtAt(ascentScene(), FULL));
    expect(dealtAt(withCard('lastQuills'), THIN)).toBeGreaterThan(
      dealtAt(ascentScene(), THIN) * 1.2,
    );
  });

  it.each([
    [THIN, true],
    [0.6, false],
  ])('Second Growth, with a coat of %s, regrows quills for a kill: %s', (coat, regrows) => {
    const state = withCard('secondGrowth');
    addPost(state, 1000, 1);
    setCoat(state, coat);
    const before = state.player.quills;
    shootOnce(state);
    expect(state.player.quills > before).toBe(regrows);
  });

  it('Shed Skin wipes out shots nearby and turns a blow, on going naked', () => {
    const state = withCard('shedSkin');
    fireAtPlayer(state, addIdle(state, 'spitter', 850), 10);
    fireAtPlayer(state, addIdle(state, 'spitter', 1400), 10);
    goNaked(state);
    expect(state.shots.map(({ x }) => x > 1300)).toEqual([true]);
    hurtPlayer(state, 10, BLOW);
    expect(state.player.health).toBe(state.stats.maxHealth);
  });

  it.each([
    [THIN, 3],
    [FULL, 1],
  ])(
    'Wild Shots, at level 2 with a coat of %s, makes a volley of %s for one quill',
    (coat, quills) => {
      const state = withCard('wildShots', 2);
      setCoat(state, coat);
      const before = state.player.quills;
      play(state, 1, FIRE_UP);
      expect([state.quills.length, before - state.player.quills]).toEqual([quills, 1]);
    },
  );
});

describe('Bristle', () => {
  it('Bramble Coat hurts and holds off a chaser, while the coat is full', () => {
    const chased = (coat) => {
      const state = withCard('brambleCoat');
      const chaser = toughen(addEnemy(state, 'scurrier', 900));
      setCoat(state, coat);
      play(state, 3 * SECOND);
      return { isPricked: damageTo(chaser) > 0, isBitten: state.tally.damageTaken > 0 };
    };
    expect(chased(FULL)).toEqual({ isPricked: true, isBitten: false });
    expect(chased(0.6)).toEqual({ isPricked: false, isBitten: true });
  });

  it('Stomp makes landing on a foe an attack and a bounce, where it would have hurt', () => {
    const dropOnFoe = (state) => {
      const post = addPost(state, 720);
      Object.assign(state.player, { y: 550, surface: -1 });
      play(state, 0.6 * SECOND);
      return [damageTo(post) > 0, state.player.vy < 0, state.tally.damageTaken > 0];
    };
    expect(dropOnFoe(withCard('stomp'))).toEqual([true, true, false]);
    expect(dropOnFoe(ascentScene())).toEqual([false, false, true]);
  });

  it('Quill Mail takes part of a blow from the coat', () => {
    const [plain, mailed] = [ascentScene(), withCard('quillMail', 3)];
    for (const state of [plain, mailed]) hurtPlayer(state, 20, BLOW);
    const spared = plain.tally.damageTaken - mailed.tally.damageTaken;
    const { healthPerQuill } = mailed.ascent.rules.powers.bristle;
    expect(spared).toBeGreaterThan(1);
    expect(plain.player.quills - mailed.player.quills).toBeCloseTo(spared / healthPerQuill);
  });

  it('Riposte answers a blow with a ring', () => {
    const state = withCard('riposte');
    const post = addPost(state, 1000);
    expect(hitsBy(play(state, SECOND), 'riposte')).toEqual([]);
    hurtPlayer(state, 5, BLOW);
    expect(hitsBy(play(state, SECOND), 'riposte', post)).toHaveLength(1);
  });

  it('Hackles shoots for nothing from a full coat, and more often with each level', () => {
    const hitsIn = (level, coat) => {
      const state = withCard('hackles', level);
      addPost(state, 900);
      setCoat(state, coat);
      const hits = hitsBy(play(state, 6 * SECOND), 'hackles').length;
      expect(state.player.quills).toBe(state.stats.maxQuills * coat);
      return hits;
    };
    expect(hitsIn(1, 0.6)).toBe(0);
    expect(hitsIn(1, FULL)).toBeGreaterThan(3);
    expect(hitsIn(2, FULL)).toBeGreaterThan(hitsIn(1, FULL) * 1.7);
  });

  it('Ground Pound hurts those near a landing, unless the coat is thin', () => {
    const landWith = (coat) => {
      const state = withCard('groundPound');
      const posts = [addPost(state, 830), addPost(state, 1200)];
      setCoat(state, coat);
      play(state, 1.2 * SECOND, HOLD_JUMP);
      return posts.map((post) => damageTo(post) > 0);
    };
    expect(landWith(FULL)).toEqual([true, false]);
    expect(landWith(THIN)).toEqual([false, false]);
  });
});

describe('Recall', () => {
  it('Homecoming leaves quills in the wall until fire is let go, and then cuts all on the way', () => {
    const state = withCard('homecoming');
    shootAndHold(state);
    expect(state.ascent.stuck.map(({ x }) => x)).toEqual([1440]);

    const posts = [addPost(state, 900), toughen(addIdle(state, 'shellback', 1200))];
    posts[1].facing = 1;
    expect(eventsOf(holdFire(state, 10), 'hit')).toEqual([]);
    const log = play(state, SECOND);
    for (const post of posts) expect(hitsBy(log, 'recall', post)).toHaveLength(1);
    expect([state.ascent.stuck, eventsOf(log, 'caught').length]).toEqual([[], 1]);
  });

  it('recalls by itself when the coat runs out, for those who never let go', () => {
    const state = withCard('homecoming');
    expect(usesOf(play(state, 10 * SECOND, FIRE_RIGHT), 'recall').length).toBeGreaterThan(0);
  });

  it('Barbs hurt a foe for each quill that is left in it', () => {
    const state = withCard('barbs');
    addPost(state, 900);
    const [one] = hitsBy(shootAndHold(state), 'barbs');
    expect(one).toBeGreaterThan(0);
    expect(hitsBy(shootAndHold(state), 'barbs').at(-1)).toBeCloseTo(2 * one);
  });

  it('Caltrops hurt a walker once for each quill in the ground', () => {
    const state = withCard('caltrops');
    shootAndHold(state, fire(0.12));
    toughen(addEnemy(state, 'scurrier', 1100));
    expect(hitsBy(holdFire(state, 2.5 * SECOND), 'caltrops')).toHaveLength(1);
  });

  it('Pincushion sends a dying foe’s quills on into the next', () => {
    const state = withCard('pincushion');
    addPost(state, 900, state.stats.damage * 1.5);
    const behind = addDummy(state, 1050, 736);
    shootAndHold(state);
    expect(hitsBy(shootAndHold(state), 'pincushion', behind)).toHaveLength(1);
  });

  it('Clean Catch puts part of each caught quill back in the coat', () => {
    const regained = (id) => {
      const state = withCard(id);
      shootAndHold(state);
      setCoat(state, 0.5);
      play(state, SECOND);
      return state.player.quills - state.stats.maxQuills * 0.5;
    };
    expect(regained('cleanCatch')).toBeGreaterThan(0.1);
    expect(regained('homecoming')).toBe(0);
  });
});

describe('Venom', () => {
  it('Venom Tips deal their share of a hit again, slowly', () => {
    const state = withCard('venomTips', 4);
    const post = addPost(state, 900);
    const doses = hitsBy([...shootOnce(state), ...play(state, 8 * SECOND)], 'poison');
    expect(doses.length).toBeGreaterThan(2);
    expect(damageTo(post)).toBeCloseTo(state.stats.damage * (1 + state.powers.poison / 100));
  });

  it('Contagion poisons those near a poisoned foe’s death', () => {
    const state = withCard('contagion');
    const others = [addPost(state, 1020), addPost(state, 1400)];
    addPost(state, 900, 1);
    shootOnce(state);
    play(state, SECOND);
    expect(others.map((post) => damageTo(post) > 0)).toEqual([true, false]);
  });

  it('Puffball leaves a cloud that poisons newcomers, and then clears', () => {
    const state = withCard('puffball');
    addPost(state, 900, 1);
    shootOnce(state);
    addPost(state, 920);
    expect(hitsBy(play(state, 2 * SECOND), 'puffball').length).toBeGreaterThan(1);
    playUntil(state, () => state.ascent.clouds.length === 0, undefined, 10 * SECOND);
  });

  it('Fester makes a poisoned foe take more', () => {
    const state = withCard('fester', 2);
    addPost(state, 900);
    const [hit] = hitsBy(shootOnce(state), 'innate');
    expect(hit).toBeGreaterThan(state.stats.damage * 1.1);
  });
});

describe('Frost', () => {
  it('Frost Tips slow a foe for a while, and a boss less', () => {
    const slowing = (kind) => {
      const state = withCard('frostTips', 3);
      state.player.invincibleTicks = Infinity;
      const foe = toughen(addEnemy(state, kind, 1380));
      playUntil(state, () => foe.action === 'move' && foe.vx !== 0);
      const warm = foe.speedScale;
      const warmSpeed = measureSpeed(state, foe);
      playUntil(state, () => foe.chillTicks > 0, FIRE_RIGHT);
      const share = foe.speedScale / warm;
      if (kind === 'scurrier') expect(measureSpeed(state, foe)).toBeCloseTo(warmSpeed * share);
      play(state, 4 * SECOND);
      expect(foe.speedScale).toBe(warm);
      return share;
    };
    expect(slowing('scurrier')).toBeLessThan(slowing('groundBoss'));
    expect(slowing('groundBoss')).toBeLessThan(1);
  });

  it('Brittle lets quills through a chilled shell, and they hit harder', () => {
    const state = withCard('brittle');
    const shell = toughen(addIdle(state, 'shellback', 900));
    expect(eventsOf(shootOnce(state), 'blocked')).toHaveLength(1);
    shell.facing = 1;
    shootOnce(state);
    Object.assign(shell, { facing: -1, turnTicks: 0 });
    expect(hitsBy(shootOnce(state), 'innate')[0]).toBeGreaterThan(state.stats.damage);
  });

  it('Deep Freeze stops a foe, which then does no harm', () => {
    const state = withCard('deepFreeze', 4);
    const foe = toughen(addEnemy(state, 'scurrier', 1400));
    playUntil(state, () => foe.frozenTicks > 0, FIRE_RIGHT);
    state.quills.length = 0;
    foe.x = state.player.x;
    const taken = state.tally.damageTaken;
    state.player.invincibleTicks = 0;
    play(state, 30);
    expect([foe.x, state.tally.damageTaken]).toEqual([state.player.x, taken]);
    play(state, 2 * SECOND);
    expect(state.tally.damageTaken).toBeGreaterThan(taken);
  });

  it('Shatter throws shards from a chilled foe’s death', () => {
    const state = withCard('shatter');
    addPost(state, 900, 1);
    const behind = addPost(state, 1020);
    expect(hitsBy([...shootOnce(state), ...play(state, 30)], 'shatter', behind)).toHaveLength(1);
  });
});

describe('Pack', () => {
  it.each(['copycat', 'forager', 'braveOne', 'pounce', 'rally'])(
    '%s brings one companion',
    (id) => {
      expect(withCard(id, 3).companions).toHaveLength(1);
    },
  );

  it('Copycat gives a companion’s quills the player’s upgrades', () => {
    const reached = (id) => {
      const state = ascentScene({ cards: { [id]: 1, piercingQuills: 1 } });
      const posts = [addPost(state, 1000), addPost(state, 1100)];
      play(state, 3 * SECOND);
      return posts.map((post) => damageTo(post) > 0);
    };
    expect(reached('copycat')).toEqual([true, true]);
    expect(reached('babyBuddy')).toEqual([true, false]);
  });

  it('Forager fetches an orb from afar, and it regrows quills', () => {
    const state = withCard('forager', 3);
    setCoat(state, 0.5);
    addDrop(state, 'xp', 5, 1100);
    play(state, 2 * SECOND);
    expect(state.xp).toBe(5);
    expect(state.player.quills).toBeGreaterThan(state.stats.maxQuills * 0.5);
  });

  it('Brave Little One takes a blow, and then needs a long rest', () => {
    const state = withCard('braveOne');
    const isHurt = () => {
      const { health } = state.player;
      hurtPlayer(state, 5, BLOW);
      play(state, 2 * SECOND);
      return state.player.health < health;
    };
    expect([isHurt(), isHurt()]).toEqual([false, true]);
    play(state, state.ascent.rules.powers.pack.guardTicks);
    expect(isHurt()).toBe(false);
  });

  it('Pounce leaps at a foe that is near, and not at one that is far', () => {
    const state = withCard('pounce');
    addPost(state, 1300);
    expect(hitsBy(play(state, 2 * SECOND), 'pounce')).toEqual([]);
    addPost(state, 600);
    expect(hitsBy(play(state, 2 * SECOND), 'pounce').length).toBeGreaterThan(0);
  });

  it('Rally has companions fire with the player, and only then', () => {
    const state = withCard('rally', 4);
    addPost(state, 400);
    expect(hitsBy(play(state, 6 * SECOND), 'rally')).toEqual([]);
    expect(hitsBy(play(state, 6 * SECOND, FIRE_UP), 'rally').length).toBeGreaterThan(1);
  });
});
