import { mix, type Tones } from '../colour.ts';
import { type Easel, FLOOR, placed, scatter } from '../easel.ts';
import {
  beside,
  type Curve,
  limb,
  polygon,
  reach,
  type Station,
  shoot,
  stationAt,
  TURN,
} from '../shapes.ts';

/** A hooked thorn on the `side` of a stem that is `girth` thick. */
export function thorn(
  { pen }: Easel,
  stem: Station,
  side: number,
  girth: number,
  length: number,
  colour: string,
): void {
  const [x, y] = beside(stem, side * girth * 0.4);
  const out = stem.heading + side * 1.2;
  polygon(
    pen,
    [
      reach(x, y, stem.heading, -length * 0.38),
      reach(x, y, out + side * 0.6, length * 0.4),
      reach(x, y, out, length),
      reach(x, y, out - side * 0.25, length * 0.4),
      reach(x, y, stem.heading, length * 0.34),
    ],
    colour,
  );
}

export function briar(easel: Easel, curve: Curve, girth: number, [shade, , light]: Tones): void {
  const { pen, between } = easel;
  const span = Math.hypot(curve[3][0] - curve[0][0], curve[3][1] - curve[0][1]);
  let side = 1;
  for (const t of scatter(easel, 0.04, 0.98, (10 + girth * 0.7) / span)) {
    const thickness = girth * (1 - t * 0.9);
    side = -side;
    thorn(
      easel,
      stationAt(curve, t),
      side,
      thickness,
      (7 + thickness * 0.7) * between(0.7, 1.3),
      shade,
    );
  }
  limb(pen, curve, girth, girth * 0.1, light);
  placed(pen, -girth * 0.07, -girth * 0.04, 1, () =>
    limb(pen, curve, girth * 0.94, girth * 0.08, shade),
  );
}

/** Two sheaves of briars that rise from `foot` and cross overhead. A `scale` of 1 spans the arena. */
export function thornArch(easel: Easel, foot: number, scale: number, tones: Tones): void {
  const { pen, between } = easel;
  for (const side of [-1, 1]) {
    placed(pen, 720, foot, side * scale, () => {
      for (const girth of [26, 74, 38, 16]) {
        const stray = (): number => between(-1, 1) * (105 - girth);
        const curve: Curve = [
          [-690 + stray(), 40],
          [-780 + stray(), -430],
          [-500 + stray(), -740 + stray()],
          [150 + stray(), -770 + stray() / 2],
        ];
        briar(easel, curve, girth, tones);
        const fork = stationAt(curve, between(0.15, 0.7));
        briar(
          easel,
          shoot({ ...fork, heading: fork.heading + 0.5 }, between(120, 190), 2.2),
          13,
          tones,
        );
      }
    });
  }
}

/** A tangle of briars, rooted in the floor about `x`. */
export function bramble(easel: Easel, x: number, size: number, [shade, body, light]: Tones): void {
  const { between } = easel;
  for (const lean of scatter(easel, -1, 1, 0.5)) {
    const root = { x: x + lean * 20, y: FLOOR + 20, heading: -TURN / 4 + lean * 0.5 };
    briar(easel, shoot(root, size * between(0.7, 1.3), lean * 3), size / 15, [
      mix(shade, body, between(0, 1)),
      body,
      light,
    ]);
  }
}
