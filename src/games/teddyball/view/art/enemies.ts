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

const FRAMES: Readonly<Record<EnemyKind, readonly string[]>> = {
  slime: [SLIME_TALL, SLIME_FLAT],
  bat: [BAT_UP, BAT_LEVEL, BAT_DOWN, BAT_LEVEL],
  ghost: [GHOST_HEAD + GHOST_REACHING, GHOST_HEAD + GHOST_WAILING],
  miniBoss: [BRUTE_BODY + BRUTE_STANDING, BRUTE_BODY + BRUTE_STAMPING],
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
  return FRAMES[kind].map((grid) => {
    const half = Pixels.parse(grid, paletteOf(colour));
    const width = 2 * half.width;
    return new Pixels(width, half.height, (x, y) => half.colourAt(Math.min(x, width - 1 - x), y))
      .outlined(rgbOf(INK))

      .toDrawing();
  });
}
