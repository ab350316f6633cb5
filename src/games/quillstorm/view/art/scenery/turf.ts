import { mix } from '../../../../../kit/picture/colour.ts';
import { downward } from '../../../../../kit/picture/gradient.ts';
import { type Easel, unevenSteps } from './easel.ts';
import { daisy, grassTuft } from './painters/undergrowth.ts';
import { fillEllipse, inside, outline } from './shapes.ts';
import type { Tones } from './tones.ts';

/** What an arena's ground and platforms are made of. */
export interface Materials {
  /** The outline that parts all that can be stood on from the backdrop. */
  readonly ink: string;
  readonly moss: Tones;
  readonly wood: Tones;
  readonly stone: Tones;
  readonly soil: Tones;
  readonly petal: string;
}

/** The bright cushion that marks a walking surface: flat at y = 0, dripping to about `depth`. */
export function turf(
  easel: Easel,
  left: number,
  right: number,
  depth: number,
  { ink, moss, petal }: Materials,
): void {
  const { pen, between } = easel;
  const [shade, body, light] = moss;
  for (const x of unevenSteps(easel, left + 10, right - 10, 30))
    grassTuft(easel, x, 2, between(7, 14), between(0, 1) < 0.5 ? shade : body);
  for (const x of unevenSteps(easel, left + 30, right - 30, 240)) {
    for (const offset of [-7, 0, 6]) daisy(easel, x + offset, 2, shade, petal);
  }

  pen.beginPath();
  pen.moveTo(left, depth * 0.6);
  pen.quadraticCurveTo(left - 2, 0, left + 4, 0);
  pen.lineTo(right - 4, 0);
  pen.quadraticCurveTo(right + 2, 0, right, depth * 0.6);
  let from = right;
  for (const to of [...unevenSteps(easel, left + 8, right - 8, 13).reverse(), left]) {
    const drip = depth * (1.05 + between(0, 1) ** 3 * 0.7);
    pen.bezierCurveTo(from - 1, drip, to + 1, drip, to, depth * between(0.55, 0.85));
    from = to;
  }
  pen.closePath();
  outline(pen, ink, 3.5);
  pen.fillStyle = downward(pen, 0, depth * 1.5, body, mix(body, shade, 0.3), shade);
  pen.fill();
  inside(pen, () => {
    for (const x of unevenSteps(easel, left, right, 12)) {
      fillEllipse(pen, x, 0, between(9, 14), between(2.5, 5), light);
      fillEllipse(pen, x, between(5, depth), 1.6, 1, between(0, 1) < 0.3 ? light : shade);
    }
  });
}
