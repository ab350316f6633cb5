import { describe, expect, it } from 'vitest';
import { SKILLS } from '../../../engine/bots/limits.ts';
import { seedFrom } from '../../../engine/hashes.ts';
import { addEnemy, addIdle, toughen } from '../sim/testing/scene.ts';
import { eventsOf, FIRE_RIGHT, play, SECOND, WAIT } from '../sim/testing/script.ts';
import { threatScene } from '../sim/testing/threats.ts';
import { createBot } from './index.ts';

/** The times that the expert is hit in a minute, and that a player who only gives `lazy` is. */
function hitsOn(setUp, lazy = WAIT) {
  const bot = createBot(SKILLS.expert, seedFrom('bot'));
  return [(state) => bot.play(state), () => lazy].map((choose) => {
    const state = setUp();
    return eventsOf(
      play(state, 60 * SECOND, () => choose(state)),
      'hurt',
    ).length;
  });
}

function expectDodged([expert, lazy]) {
  expect(lazy).toBeGreaterThanOrEqual(4);
  expect(expert).toBeLessThanOrEqual(lazy / 3);
}

describe('the bot in Ascent', () => {
  it.each(['thorns', 'wind', 'crumbling', 'icicles'])('dodges %s', (hazard) => {
    const platforms = [{ left: 570, right: 870, y: 635 }];
    expectDodged(hitsOn(() => threatScene({ wave: 4, hazards: [hazard], platforms })));
  });

  it.each(['thumper', 'weaver', 'leapingBoss', 'stormBoss'])('dodges the %s', (kind) => {
    expectDodged(
      hitsOn(() => {
        const state = threatScene();
        toughen(addEnemy(state, kind, 200));
        return state;
      }),
    );
  });

  it('holds its fire at a mirror', () => {
    const setUp = () => {
      const state = threatScene();
      toughen(addIdle(state, 'glinter', 980));
      return state;
    };
    expectDodged(hitsOn(setUp, FIRE_RIGHT));
  });
});
