import type { ArenaRules, Surface, WorldRules } from '../world.ts';

export const WORLD: WorldRules = {
  width: 1440,
  height: 810,
  floorY: 750,
  gravity: 1200,
  cellSize: 72,
};

/** The base jump rises 140 px, which leaves room for two platforms to be jittered apart. */
const STOREY_HEIGHT = 115;

function platform(storey: number, left: number, right: number): Surface {
  return { left, right, y: WORLD.floorY - storey * STOREY_HEIGHT };
}

/**
 * Each platform overhangs one on the storey below by 90 px or more. So, jittered or not, it is
 * reached by jumping straight up, which even the slowest walker can do.
 */
export const ARENAS: ArenaRules = {
  wavesEach: 5,
  jitterX: 25,
  jitterY: 8,
  swarmArena: 'gauntlet',
  takeOffMargin: 8,
  layouts: [
    {
      id: 'classic',
      name: 'Classic',
      platforms: [
        platform(1, 150, 450),
        platform(1, 990, 1290),
        platform(2, 350, 630),
        platform(2, 810, 1090),
        platform(3, 530, 910),
      ],
    },
    {
      id: 'towers',
      name: 'Towers',
      platforms: [
        platform(1, 130, 390),
        platform(2, 40, 260),
        platform(3, 160, 420),
        platform(4, 50, 270),
        platform(1, 1050, 1310),
        platform(2, 1180, 1400),
        platform(3, 1020, 1280),
        platform(4, 1170, 1390),
        platform(1, 600, 840),
      ],
    },
    {
      id: 'asymmetric',
      name: 'Asymmetric',
      platforms: [
        platform(1, 80, 480),
        platform(2, 380, 640),
        platform(3, 540, 860),
        platform(4, 760, 1160),
        platform(3, 270, 470),
        platform(1, 1130, 1350),
      ],
    },
    {
      id: 'sparse',
      name: 'Sparse',
      platforms: [platform(1, 130, 570), platform(1, 870, 1310), platform(2, 460, 980)],
    },
    {
      id: 'gauntlet',
      name: 'Gauntlet',
      platforms: [
        platform(1, 460, 980),
        platform(2, 300, 560),
        platform(2, 880, 1140),
        platform(3, 90, 400),
        platform(3, 1040, 1350),
        platform(4, 300, 620),
        platform(4, 820, 1140),
      ],
    },
  ],
};
