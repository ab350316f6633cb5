/** The parts that fill a cell. They are drawn for the cell's size, so nothing is stretched. */

import {
  centred,
  drawing,
  type Edges,
  fill,
  glow,
  INK,
  inked,
  line,
  mirrored,
  oval,
  placed,
  type Shape,
  solid,
  star,
  tube,
  WHITE,
  within,
} from '../../../../kit/picture/brush.ts';
import { mix } from '../../../../kit/picture/colour.ts';
import type { Drawing, Pen } from '../../../../kit/picture/drawing.ts';
import { downward } from '../../../../kit/picture/gradient.ts';
import type { CellSize } from '../../level/layout.ts';
import { CHROME, GOLD, NIGHT, plastic } from './colours.ts';
import { DRAWN } from './design.ts';
import { dashed, disc, lettering, slab } from './shapes.ts';

export const FULL_CELL: CellSize = {
  width: DRAWN.brickWidth + DRAWN.gap,
  height: DRAWN.brickHeight + DRAWN.gap,
};
/** Where a bomb's fuse ends, from the middle of a full cell. */
export const FUSE_TIP = { x: 12, y: -9 };
/** A cell narrower than this has no room for an emblem at full size. */
const EMBLEM_WIDTH = 40;

/** How much smaller than usual the numerals and emblems of such a cell are. */
export function emblemScale({ width, height }: CellSize): number {
  return Math.min(width / EMBLEM_WIDTH, height / FULL_CELL.height);
}

/** A block's face, measured from its middle at the scale of its emblems. */
interface Face {
  readonly right: number;
  readonly bottom: number;
  readonly outline: Shape;
}

function blockArt(cell: CellSize, paint: (pen: Pen, face: Face) => void): Drawing {
  const scale = emblemScale(cell);
  const right = (cell.width / scale - DRAWN.gap) / 2;
  const bottom = (cell.height / scale - DRAWN.gap) / 2;
  const outline = slab([-right, -bottom, right, bottom], 6);
  const box: Edges = [-cell.width / 2, -cell.height / 2, cell.width / 2, cell.height / 2];
  return drawing(box, (pen) =>
    placed(pen, { scale: [scale, scale] }, () => paint(pen, { right, bottom, outline })),
  );
}

/** A moulded block with a lip below, and gloss over whatever is printed on it. */
function paintBlock(pen: Pen, face: Face, colour: string, print?: () => void): void {
  const { right, bottom, outline } = face;
  const { light, base, shade } = plastic(colour);
  const top = slab([-right, -bottom, right, bottom - 3.5], 6);
  line(pen, outline, 3, mix(colour, NIGHT, 0.85));
  fill(pen, outline, shade);
  fill(pen, top, downward(pen, -bottom, bottom, light, base, base, base));
  within(pen, top, () => {
    print?.();
    line(pen, top, 2, '#ffffff48');
  });
  const gloss = slab([3 - right, 1.5 - bottom, right - 3, -2], 4);
  fill(pen, gloss, downward(pen, -bottom, -2, '#ffffff70', '#ffffff0c'));
  line(pen, `M${6 - right} ${3.2 - bottom} L${13 - right} ${3.2 - bottom}`, 1.8, '#ffffffe0');
}

export function brickArt(cell: CellSize, colour: string): Drawing {
  const { light, base, shade } = plastic(colour);
  return blockArt(cell, (pen, face) =>
    paintBlock(pen, face, colour, () => {
      if (face.right < 26) return;
      const x = face.right - 12;
      mirrored(pen, () => {
        fill(pen, oval(x, 0.6, 5.8), shade);
        fill(pen, oval(x, -1.4, 5.4), downward(pen, -7, 6, light, base));
        line(pen, oval(x, -1.4, 5), 0.8, '#ffffff80');
      });
    }),
  );
}

/** A wrapped present. */
export function prizeArt(cell: CellSize, colour: string): Drawing {
  return blockArt(cell, (pen, face) => {
    paintBlock(pen, face, colour, () => {
      for (let x = -45; x < 45; x += 13) line(pen, `M${x} 16 L${x + 16} -16`, 4.5, '#ffffff78');
      line(pen, 'M-60 -1 L60 -1', 8, '#8f1458');
      line(pen, 'M-60 -1.5 L60 -1.5', 6, '#ff4f9e');
    });
    mirrored(pen, () => inked(pen, 'M0 -1 C22 -19 22 16 0 -1Z', '#ff7ab8', 1));
    inked(pen, star(5, 5.4, 11), downward(pen, -10, 9, WHITE, GOLD), 1.3);
  });
}

export function explosiveArt(cell: CellSize, colour: string): Drawing {
  return blockArt(cell, (pen, face) => {
    paintBlock(pen, face, colour, () =>
      mirrored(pen, () => {
        const edge = face.right * 0.56;
        within(pen, slab([edge, -30, 90, 30], 0), () => {
          fill(pen, face.outline, GOLD);
          for (let x = 0; x < 60; x += 10) line(pen, `M${x} 14 L${x + 18} -14`, 4, INK);
        });
      }),
    );
    glow(pen, [0, 0], 17, '#ffe27a');
    tube(pen, `M4 -5 Q7 -12 ${FUSE_TIP.x} ${FUSE_TIP.y}`, 1.6, '#ffeec6', 0.9);
    solid(pen, oval(0, 1, 8.6), plastic('#322c4d'), { ink: 1.2 });
    fill(pen, oval(-3, -2.4, 2.2, 1.8), WHITE);
  });
}

/** Square-cornered and riveted, so that it is never taken for a grey brick. */
export function steelArt(cell: CellSize): Drawing {
  return blockArt(cell, (pen, { right, bottom }) => {
    const plate = slab([-right, -bottom, right, bottom], 1.5);
    const panel = slab([9 - right, 4 - bottom, right - 9, bottom - 4], 1);
    inked(pen, plate, downward(pen, -bottom, bottom, '#dfe7f7', '#8793b0', '#4a5270'), 1.5);
    fill(pen, panel, downward(pen, -bottom, bottom, '#353c57', '#78849f'));
    within(pen, panel, () => {
      for (let x = -48; x < 48; x += 8) {
        line(pen, `M${x} 12 L${x + 24} -12 M${x} -12 L${x + 24} 12`, 1, '#d5def558');
      }
    });
    line(pen, panel, 1, '#262b42');
    mirrored(pen, () => {
      for (const y of [5 - bottom, bottom - 5]) {
        inked(pen, oval(right - 4.5, y, 1.7), CHROME.light, 0.7);
      }
    });
  });
}

/** A spawner's stone, from whole to nearly broken. */
export const CAVE_COLOURS: readonly string[] = ['#8a7cb8', '#ff9330', '#ff3838'];

export function caveArt(cell: CellSize, colour: string): Drawing {
  const stone = plastic(colour);
  return blockArt(cell, (pen, { right, bottom }) => {
    const arch = (reach: number, top: number): Shape =>
      `M${-reach} ${bottom} C${-reach} ${top} ${-reach * 0.8} ${top} 0 ${top}
      C${reach * 0.8} ${top} ${reach} ${top} ${reach} ${bottom}Z`;
    const joints = (): void =>
      mirrored(pen, () =>
        line(pen, 'M0 12 L9 -16 M0 12 L28 -16 M0 12 L50 -14 M0 12 L60 0', 1.2, stone.shade),
      );
    solid(pen, arch(right, -bottom), stone, { ink: 1.5, markings: joints });
    const door = arch(right * 0.7, 4.5 - bottom);
    inked(pen, door, downward(pen, -bottom, bottom, '#000000', '#07020f', '#3c1450'), 0.8);
  });
}

export const CAVE_EYES: Drawing = drawing([-18, -10, 18, 10], (pen) =>
  mirrored(pen, () => {
    glow(pen, [7, 0], 10, '#ff9d1e');
    fill(pen, 'M2.5 1 L11.5 -3.5 Q11.5 4 6 3.4Z', '#fff9b8');
  }),
);

const CRACKS: readonly Shape[] = [
  'M-17 -13 L-13 -6 L-18 -2 L-14 4 M-13 -6 L-8 -5',
  'M18 13 L13 5 L18 0 L14 -6 M18 0 L25 -2 M-14 4 L-18 13',
  'M14 -6 L17 -13 M25 -2 L28 4 L35 3 M-18 -2 L-26 1 L-29 -4 L-35 -2 M-3 13 L-6 7 M2 -13 L5 -8',
];

/** Each has the cracks of the one before it, and more. */
export function cracksArt(cell: CellSize): Drawing[] {
  return CRACKS.map((_, stage) =>
    blockArt(cell, (pen, { right, bottom, outline }) =>
      within(pen, outline, () => {
        const cracks = CRACKS.slice(0, stage + 1).join('');
        pen.scale((2 * right) / DRAWN.brickWidth, (2 * bottom) / DRAWN.brickHeight);
        placed(pen, { at: [1, 0.8] }, () => line(pen, cracks, 1.4, '#ffffffa0'));
        line(pen, cracks, 1.7, `${NIGHT}e0`);
      }),
    ),
  );
}

/** White, for tinting: a block that is hidden or yet to come. */
export function outlineArt(cell: CellSize): Drawing {
  return blockArt(cell, (pen, { outline }) => {
    fill(pen, outline, '#ffffff28');
    dashed(pen, outline, 2, WHITE);
  });
}

/** The glass case round a block of a later zone. */
export function caseArt(cell: CellSize): Drawing {
  return blockArt(cell, (pen, { right, outline }) => {
    fill(pen, outline, '#16265cb8');
    within(pen, outline, () => line(pen, 'M-26 14 L-12 -14 M-17 14 L-3 -14', 3, '#bfe9ff38'));
    line(pen, outline, 1.6, '#8fdcff');
    placed(pen, { at: [right - 9, 0] }, () => {
      line(pen, oval(0, -2.5, 2.8, 3.6), 1.6, '#d8f4ff');
      fill(pen, slab([-4.8, -1.5, 4.8, 6], 1.5), '#d8f4ff');
      fill(pen, disc(1.2), '#16265c');
    });
  });
}

/** From the middle of one digit to the next. */
export const DIGIT_WIDTH = 12.5;

/** Each digit stands at its own index. */
export const NUMERALS: readonly Drawing[] = Array.from({ length: 10 }, (_, digit) =>
  drawing([-10, -12, 10, 12], (pen) => lettering(pen, String(digit), 21)),
);

export const SHARD: Drawing = centred(8, (pen) => {
  inked(pen, 'M-6 -3 L2 -6 L6 1 L-2 5Z', '#c4c4c4', 0.7);
  fill(pen, 'M-6 -3 L2 -6 L4 -1 L-3 1Z', WHITE);
});
