import { describe, expect, it } from 'vitest';
import { NO_INPUT } from '../../../../engine/input.ts';
import { FLAPPING, place, Scene, tapping } from '../testing/scene.ts';

const arcade = (wave = 1) => new Scene({ mode: 'arcade', wave }).holdBack();

describe('bridges', () => {
  it('bear a player in waves 1 and 2, and burn with a warning in wave 3', () => {
    const scene = arcade();
    place(scene.player, 40, 438);
    scene.run(400).nextWave().holdBack().run(400);
    expect(scene.events('ledgeFailing')).toEqual([]);

    scene.nextWave().holdBack();
    expect(scene.events('ledgeFailing')).toMatchObject([{ kind: 'bridge' }]);
    expect(scene.until('ledgeFell')).toBe(180);
    expect(scene.player.lives).toBe(5);
    expect(scene.run(30).player.lastDeath).toBe('lava');
  });

  it('are missing from a later start, and from the other modes', () => {
    for (const scene of [arcade(4), new Scene({ mode: 'tuned' })]) {
      expect(scene.state.arena.ledges.map(({ kind }) => kind)).not.toContain('bridge');
    }
  });
});

describe('ledges', () => {
  it.each([
    ['arcade', [0, 0, 1, 2, 3, 1, 0, 1]],
    ['classic', [0, 0, 0, 0, 0, 0, 0, 0]],
  ])('missing in waves 4 to 11 of %s number %j', (mode, expected) => {
    const scene = new Scene({ mode, wave: 4 });
    const missing = expected.map(() => {
      const { rules, arena } = scene.holdBack().spectate().run(200).state;
      const planned = rules.layouts[arena.layout].ledges.filter(({ kind }) => kind !== 'bridge');
      const count = planned.length - arena.ledges.length;
      scene.nextWave();
      return count;
    });
    expect(missing).toEqual(expected);
  });

  it('drop the eggs that rest on them', () => {
    const scene = arcade(6);
    const egg = scene.unhorse(scene.dummy('buzzard', 0, 0));
    place(egg, 520, 190);
    scene.spectate().until('ledgeFell');
    expect(egg.grounded).toBe(true);
    scene.until('eggRested');
    expect(egg.y + egg.height / 2).toBe(456);
  });
});

describe('the lava troll', () => {
  function hoverLow(scene, ticks) {
    return scene.run(ticks, () => {
      if (!scene.player.held) place(scene.player, 40, 420);
      return NO_INPUT;
    });
  }

  it('leaves low fliers alone before wave 4, and in the other modes', () => {
    for (const scene of [arcade(3), new Scene({ wave: 4 }).holdBack()]) {
      expect(hoverLow(scene, 400).events('trollReached')).toEqual([]);
    }
  });

  it('shows its hand, grabs, and drags down a player who does nothing', () => {
    const scene = hoverLow(arcade(4), 30);
    expect(scene.state.troll.action).toBe('reaching');
    expect(hoverLow(scene, 1).player.held).toBe(true);
    expect(scene.until('died')).toBeGreaterThan(60);
    expect(scene.player).toMatchObject({ lastDeath: 'troll', held: false });
  });

  it('loses a player who flaps five times a second, but not one who merely hovers', () => {
    expect(hoverLow(arcade(4), 31).until('trollEscaped', tapping(12))).toBeLessThan(120);
    expect(hoverLow(arcade(4), 31).run(1500, tapping(50)).events('died')[0].cause).toBe('troll');
  });

  it.each([4, 5, 9, 13, 17])('can be escaped under every shelf of wave %d', (wave) => {
    for (let x = 0; x < 896; x += 16) {
      const scene = arcade(wave).run(1);
      scene.state.eggs.length = 0;
      scene.run(31, () => {
        place(scene.player, x, 430);
        return NO_INPUT;
      });
      expect(scene.run(120, tapping(12)).player).toMatchObject({ held: false, lives: 5 });
    }
  });

  it('misses a player who climbs at the warning', () => {
    const scene = hoverLow(arcade(4), 15).run(60, tapping(20));
    expect(scene.events('trollMissed')).toHaveLength(1);
    expect(scene.events('trollGrabbed')).toEqual([]);
  });

  /** Crosses the lava at full speed, flapping whenever the feet sink to a height. */
  function flyAcross(wave, startX, feetY) {
    const scene = arcade(wave);
    const { player } = scene;
    place(player, startX, feetY - 18);
    const input = () => ({ ...(player.y + 18 > feetY ? FLAPPING : NO_INPUT), moveX: 1 });
    return { scene, input };
  }

  it.each([600, 630, 660, 690, 720])('catches a low pass from x = %d, after its warning', (x) => {
    const { scene, input } = flyAcross(6, x, 442);
    scene.until('trollReached', input);
    const ticks = scene.until('trollGrabbed', input);
    expect(ticks).toBeGreaterThanOrEqual(30);
    expect(ticks).toBeLessThanOrEqual(66);
    expect(scene.until('trollEscaped', tapping(12, 1))).toBeLessThan(120);
  });

  it('lets a higher pass go by', () => {
    const { scene, input } = flyAcross(6, 660, 420);
    expect(scene.run(300, input).events('trollReached')).toEqual([]);
  });

  it('grabs enemies too, and lets go of one that is unhorsed', () => {
    const scene = arcade(4);
    const enemy = scene.dummy('buzzard', 40, 420);
    scene.until('trollGrabbed', () => {
      place(enemy, 40, 420);
      return NO_INPUT;
    });
    expect(enemy.held).toBe(true);
    scene.unhorse(enemy);
    expect(scene.state.troll.action).toBe('resting');
  });
});

describe('a pterodactyl', () => {
  /** A pterodactyl flying left, about to touch the player. */
  function attack(scene, action, { lanceError = 0, facing = 1, side = 1 } = {}) {
    scene.state.wave.ticksToPterodactyl = 1;
    const [pterodactyl] = scene.run(1).state.pterodactyls;
    place(scene.player, 270, 100);
    scene.player.facing = facing;
    place(pterodactyl, 270 + 35 * side, 94 + lanceError);
    Object.assign(pterodactyl, { action, facing: -1 });
    return scene.run(1);
  }

  it('is announced after 45 s of stalling, in arcade alone', () => {
    const scene = arcade();
    expect(scene.until('pterodactylAnnounced')).toBe(2700);
    expect(scene.until('pterodactylArrived')).toBe(90);
    expect(new Scene().holdBack().run(6000).state.pterodactyls).toEqual([]);
  });

  it('is joined by two more, and all leave when the wave is cleared', () => {
    const scene = arcade().spectate().run(9000);
    expect(scene.state.pterodactyls).toHaveLength(3);
    expect(scene.clearWave().run(120).state.pterodactyls).toEqual([]);
  });

  it.each([-1, 1])('screeches, and then kills a player who stands facing %d', (facing) => {
    const scene = arcade();
    scene.player.facing = facing;
    scene.until('died');
    expect(scene.player.lastDeath).toBe('pterodactyl');
    expect(scene.events('pterodactylScreeched').length).toBeGreaterThan(0);
    expect(scene.events('pterodactylSlain')).toEqual([]);
  });

  it('dies of a lance in its open mouth, for 1,000', () => {
    const scene = attack(arcade(), 'charge', { lanceError: 4 });
    expect(scene.player).toMatchObject({ score: 1000, lives: 5 });
    expect(scene.state.pterodactyls).toEqual([]);
  });

  it.each([
    ['its beak is shut', 'recover', {}],
    ['the player is above it', 'charge', { lanceError: 20 }],
    ['the player is below it', 'charge', { lanceError: -10 }],
    ['the player faces away', 'charge', { facing: -1 }],
    ['the player is behind it', 'charge', { side: -0.5 }],
  ])('kills when %s', (_, action, approach) => {
    expect(attack(arcade(), action, approach).player).toMatchObject({ score: 0, lives: 4 });
  });

  it('pays only three times in a wave', () => {
    const scene = arcade();
    for (let slain = 0; slain < 5; slain++) attack(scene, 'charge');
    expect(scene.state.tally.pterodactylsSlain).toBe(5);
    expect(scene.player.score).toBe(3000);
  });
});
