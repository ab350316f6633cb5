/** The pixel enemies. A grid is the left half of a frame. */

import { INK, WHITE } from '../../../../kit/picture/brush.ts';
import { mix, rgbOf } from '../../../../kit/picture/colour.ts';
import type { Drawing } from '../../../../kit/picture/drawing.ts';
import { type Palette, Pixels } from '../../../../kit/picture/pixel-art.ts';
import type { EnemyKind } from '../../rules/enemies.ts';
import { GOLD, plastic } from './colours.ts';

const SLIME_TALL = `
  ......LLL
  ....LLWWB
  ...LWWBBB
  ..LKKBBBB
  ..BBWKKBB
  .BBBWWWKB
  .BBBWWKBB
  .BBBBBBBB
  BBBBBBKKK
  BBBBBKWBB
  SBBBBBBBB
  .SSSSSSSS`;

const SLIME_FLAT = `
  ..........
  ..........
  ......LLLL
  ....LLWWBB
  ..LKKBBBBB
  .LBBWKKBBB
  .BBBWWWKBB
  BBBBWWKBBB
  BBBBBBBKWK
  BBBBBBBKKR
  SSBBBBBBBB
  .SSSSSSSSS`;

const BAT_UP = `
  L..........
  LL.........
  BLL....L...
  BSBL...LB..
  BSSBL..BBLL
  BSSSBBBBBBB
  .BSSSBBRRBB
  .B.SSBBRYBB
  ....S.BBBBB
  ......SBWKK
  .......SWBB
  ........S..`;

const BAT_LEVEL = `
  ...........
  ...........
  .......L...
  .......LB..
  .LLLL..BBLL
  LBBBBLBBBBB
  BSSBSBBRRBB
  BS.BSSBRYBB
  B..B.SBBBBB
  ......SBWKK
  .......SWBB
  ........S..`;

const BAT_DOWN = `
  ...........
  .......L...
  .......LB..
  .......BBLL
  ....LLBBBBB
  ..LLBBBRRBB
  .LBSSSBRYBB
  .BSSSSBBBBB
  LBSSS.SBWKK
  BSS.S..SWBB
  BS......S..
  B..........`;

const GHOST_HEAD = `
  .....WWW
  ...WWWPP
  ..WWPPPP
  .WWPPPPP
  .WPKKPPP
  .PPKKKPP
  .PPKWKPP
  .PPKKKPP
  PPPPPPPP`;

const GHOST_REACHING = `
  PPBBPPPK
  LPPPPPPK
  .PPPPPPP
  .LPPPPPP
  .LLLLLLL
  .BLL.BLL
  .BB...BB`;

const GHOST_WAILING = `
  .PBBPPKK
  .PPPPPKK
  PPPPPPPK
  LLPPPPPP
  .LLLLLLL
  .LB.LLB.
  .B..BB..`;

const BRUTE_BODY = `
  ..W...........
  ..WW......Y..Y
  ..WWW.....YYYY
  ...WWW.LLLYYRY
  ....WLLLBBBBBB
  ....LLBBBBBBBB
  ...LBKKKBBBBBB
  ...LBBYKKKKBBB
  ...BBBYYYYKKBB
  .LLBBBYYKYBBBB
  LBBSBBBYYYBBBB
  BBBSBBBBBBBBBB
  BBBSBBKWKKKKKK
  BBSSBBKWWKWKKW
  WSWSBBBKKKKKKK
  ...SSBBBBBBBBB
  ....SSSSSSSSSS`;

const BRUTE_STANDING = `
  ....SBBBS.....
  ....SBBBS.....
  ...LBBBBS.....
  ...WSWSWS.....`;

const BRUTE_STAMPING = `
  ...SBBBS......
  ..LBBBBS......
  ..WSWSWS......
  ..............`;

export interface EnemyLook {
  readonly frames: readonly string[];
  /** For one loop of them. */
  readonly cycleTicks: number;
  /** How high it jumps in each loop. */
  readonly hop: number;
  /** Of the body that it is drawn for. */
  readonly width: number;
  readonly height: number;
}

export const ENEMY_LOOKS: Readonly<Record<EnemyKind, EnemyLook>> = {
  slime: { frames: [SLIME_TALL, SLIME_FLAT], cycleTicks: 40, hop: 5, width: 40, height: 26 },
  bat: {
    frames: [BAT_UP, BAT_LEVEL, BAT_DOWN, BAT_LEVEL],
    cycleTicks: 22,
    hop: 0,
    width: 44,
    height: 26,
  },
  ghost: {
    frames: [GHOST_HEAD + GHOST_REACHING, GHOST_HEAD + GHOST_WAILING],
    cycleTicks: 50,
    hop: 0,
    width: 36,
    height: 36,
  },
  miniBoss: {
    frames: [BRUTE_BODY + BRUTE_STANDING, BRUTE_BODY + BRUTE_STAMPING],
    cycleTicks: 44,
    hop: 0,
    width: 60,
    height: 46,
  },
};

function paletteOf(colour: string): Palette {
  const { light, base, shade } = plastic(colour);
  return {
    L: rgbOf(light),
    B: rgbOf(base),
    S: rgbOf(shade),
    P: rgbOf(mix(colour, WHITE, 0.72)),
    W: rgbOf(WHITE),
    K: rgbOf(INK),
    Y: rgbOf(GOLD),
    R: 0xe00020,
  };
}

/** The frames of a loop, in a world's colour. */
export function enemyArt(kind: EnemyKind, colour: string): Drawing[] {
  return ENEMY_LOOKS[kind].frames.map((grid) => {
    const half = Pixels.parse(grid, paletteOf(colour));
    const width = 2 * half.width;
    return new Pixels(width, half.height, (x, y) => half.colourAt(Math.min(x, width - 1 - x), y))
      .outlined(rgbOf(INK))
      .toDrawing();
  });
}
