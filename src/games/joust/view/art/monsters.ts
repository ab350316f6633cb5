import type { Drawing } from '../../../../kit/picture/drawing.ts';
import { type Palette, Pixels } from '../../../../kit/picture/pixel-art.ts';
import { COLOURS } from './colours.ts';
import { overlay } from './overlay.ts';

const HIDE: Palette = {
  L: 0xd6f05a,
  B: 0x8fbf30,
  D: 0x4d7d2e,
  R: 0xff4d4d,
  r: 0xb3243f,
  Y: 0xffe9a8,
  y: 0xe0a850,
  W: COLOURS.white,
  E: COLOURS.ink,
};

const PTERODACTYL_BODY = `
  R.........LLLLLL.....LL
  RRL....LLLBBBBBBLLLLLBB
  RRBBBBBBBBBBBBBBBBBBBDD
  R.....DDDBBBBBBBDDDD...
  ........DDDDDDD........
  ......yyD.yD...........`;

const SHUT_HEAD = `
  RR..............
  .RRRR...........
  ..rRRLLL........
  ....LLWELYY.....
  ....BBBBYYYYYYY.
  ....BBBByyyyyyYY
  .....DDDyyy.....`;

const OPEN_HEAD = `
  RR...........YYY
  .RRRR.....YYYYW.
  ..rRRLLLYYYW....
  ....LLRELW......
  ....BBBrr.......
  ....BBBrRRR.....
  .....DDrrW......
  ......DyyyyW..W.
  .........yyyyyyy`;

const WINGS = [
  {
    top: 0,
    grid: `
      LLLLLL............
      .rRRRLLLLL........
      ...RRRRRRLLLL..Y..
      ....RRRRRRRLLLLY..
      ....rRRRRLLRRLL...
      ...rRRLLLRRRRLL...
      ..LLLLRRRRRLRLL...
      .....rrRRRLRRRLL..
      ......rRRLRRRRLL..
      ......rRLRRRRRLL..
      .....rLLrRRRRLL...
      ........rrRRRLL...
      ........rrRRLL....
      .......rrrrBLL....
      ......rrrrrBL.....`,
  },
  {
    top: 7,
    grid: `
      .............Y....
      .....LLLLLLLLY....
      LLLLLRRRRLLRLL....
      ..rRRRLLLRRRRLL...
      ....LLrRRRLRRLL...
      .......rrLRRLL....
      ........rrrBLL....
      .......rrrrBL.....`,
  },
  {
    top: 15,
    grid: `
      ......rrrrrBLL....
      .......rrrRRBLL...
      ........rRRRRRLL..
      .......LLrRRRRRLL.
      ........rLLLRRRLLY
      ........rRRRLLLL.Y
      .......rRRRRRLL...
      .....LLLLLLRLL....
      ......rRRRLLL.....
      .....RRLLLL.......
      ..LLLLL...........`,
  },
];

/** One wingbeat. The origin is level with the gap of the beak. */
function pterodactyl(head: string): Drawing[] {
  const body = new Pixels(35, 26)
    .with(Pixels.parse(PTERODACTYL_BODY, HIDE), 0, 14)
    .with(Pixels.parse(head, HIDE), 18, 10);
  return WINGS.map(({ grid, top }) =>
    overlay(body, Pixels.parse(grid, HIDE), 0, top).outlined(COLOURS.ink).toDrawing(20, 16),
  );
}

export const PTERODACTYL_ART = { shut: pterodactyl(SHUT_HEAD), open: pterodactyl(OPEN_HEAD) };

const MAGMA: Palette = { W: 0xfff1a0, Y: 0xffc53d, O: 0xff7a1f, R: 0xc92c1a, D: 0x6e1820 };

const OPEN_HAND = `
  .....W....W.......
  .....YO...YO...W..
  .W...OR...OR...YO.
  .YO..OR...OR..OOR.
  .OR..OOR.OOR..OR..
  .OOR..OR.OR..OOR..
  ..OOR.OROOR.OOR...
  ...OOOOOOOOOORD..W
  ...OORYRRRYRRD..YO
  ...ORRRYRYRRRDOOOR
  ....ORRRYRRROORRD.
  ....ORRYRRRRRRDD..
  .....ORYRRRDDD....
  .....ORRYRRD......`;

const FIST = `
  ..................
  ..................
  ...WW.WW.WW.WW....
  ..YOROYROYROYRD...
  ..OORDORDORDORD...
  ..OORDORDORDORDW..
  ..ORRDORDORDOOOYO.
  ..ODDDDDDDDOORRRD.
  ...OORYRRRYRRDDD..
  ...ORRRYRYRRRRD...
  ....ORRRYRRRRD....
  ....ORRYRRRRD.....
  .....ORYRRRD......
  .....ORRYRRD......`;

const ARM = `
  DORRYRRDD
  DORRRYRDD
  DOORRYRDD
  DORRYRRDD
  DORYRRRDD
  DORYRDRDD
  DOORYRRDD
  DORRYRRDD
  DORRYRRDD`;

const BROW = `
  .O............O.
  .OR..........RO.
  ..ORDDDDDDDDRO..
  ..DRRRRRRRRRRD..
  .DRDDRRRRRRDDRD.
  .DRWWDDRRDDWWRD.
  .DRYWWYRRYWWYRD.
  DRRRRRRDDRRRRRRD
  DRRRRRDRRDRRRRRD`;

function magma(grid: string): Pixels {
  return Pixels.parse(grid, MAGMA).outlined(COLOURS.ink);
}

export const TROLL_ART = {
  open: magma(OPEN_HAND).toDrawing(9.5, 5),
  fist: magma(FIST).toDrawing(9.5, 8),
  arm: Pixels.parse(ARM, MAGMA).toDrawing(4.5, 0),
  brow: magma(BROW).toDrawing(9, 0),
};
