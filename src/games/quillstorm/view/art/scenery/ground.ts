import { sized } from '../../../../../kit/picture/brush.ts';
import { faded, mix } from '../../../../../kit/picture/colour.ts';
import type { Drawing, XY } from '../../../../../kit/picture/drawing.ts';
import { downward } from '../../../../../kit/picture/gradient.ts';
import { BOTTOM, type Easel, FLOOR, LEFT, layer, RIGHT, unevenSteps } from './easel.ts';
import { leafMass } from './painters/foliage.ts';
import { fillEllipse, inside, outline, polygon, shoot, stationAt, TURN, taper } from './shapes.ts';
import { type Materials, turf } from './turf.ts';

/** Room above the floor for grass and flowers. */
const HEADROOM = 25;

export function ground(seed: number, materials: Materials): Drawing {
  return layer(
    seed,
    (easel) => {
      const { pen, between } = easel;
      soil(easel, materials);
      for (const x of unevenSteps(easel, LEFT, RIGHT, 85)) root(easel, x, materials);
      for (const x of unevenSteps(easel, LEFT, RIGHT, 60))
        pebble(easel, x, FLOOR + between(28, 58), 4 + between(0, 1) ** 2 * 15, materials);
      sized(pen, [0, FLOOR], 1, () => turf(easel, LEFT - 10, RIGHT + 10, 15, materials));
      for (const x of unevenSteps(easel, LEFT, RIGHT, 80)) {
        const outward = Math.abs(x - 720) / 720;
        leafMass(easel, x, BOTTOM + 8 - outward * 16, between(34, 54), 17, materials.ink, 'up');
      }
    },
    FLOOR - HEADROOM,
  );
}

function soil(easel: Easel, { ink, soil: [shade, body, light] }: Materials): void {
  const { pen, between } = easel;
  pen.fillStyle = downward(pen, FLOOR, BOTTOM, shade, body, mix(body, shade, 0.6), shade);
  pen.fillRect(LEFT, FLOOR, RIGHT - LEFT, BOTTOM - FLOOR);
  for (const x of unevenSteps(easel, LEFT, RIGHT, 10)) {
    const size = between(1, 4);
    fillEllipse(
      pen,
      x,
      between(FLOOR + 20, BOTTOM),
      size * 1.6,
      size * 0.7,
      faded(size < 2.4 ? light : ink, 0.35),
    );
  }
}

function root({ pen, between }: Easel, x: number, { ink, soil: [, , light] }: Materials): void {
  const lean = between(-1, 1);
  const curve = shoot({ x, y: FLOOR + 8, heading: TURN / 4 + lean }, between(35, 75), -lean * 1.8);
  const fork = stationAt(curve, 0.45);
  taper(pen, shoot({ ...fork, heading: fork.heading + lean }, 26, -lean), 3, 0.5, light);
  taper(pen, curve, between(5, 9), 1, light);
  outline(pen, faded(ink, 0.6), 1.2);
}

function pebble(
  easel: Easel,
  x: number,
  y: number,
  size: number,
  { ink, stone, soil }: Materials,
): void {
  const { pen, between } = easel;
  const corners = [0, 1, 2, 3, 4, 5, 6].map((corner): XY => {
    const angle = ((corner + between(-0.3, 0.3)) * TURN) / 7;
    return [x + Math.cos(angle) * size * 1.2, y + Math.sin(angle) * size * 0.8];
  });
  polygon(pen, corners, mix(stone[0], soil[1], 0.45));
  outline(pen, ink, 2);
  inside(pen, () =>
    fillEllipse(
      pen,
      x - size * 0.2,
      y - size * 0.4,
      size,
      size * 0.6,
      mix(stone[1], soil[1], 0.45),
    ),
  );
}
