import type { Drawing, Pen, XY } from './drawing.ts';
import { fade, halo } from './gradient.ts';

/** Animation frames, looped. */
export type Pose = readonly Drawing[];
/** SVG path data. Only absolute M, L, Q, C and Z are allowed, so the numbers are x y pairs. */
export type Shape = string;
/** A drawing's edges, measured from its origin. */
export type Edges = readonly [left: number, top: number, right: number, bottom: number];
export type Paint = string | CanvasGradient;

export interface Material {
  readonly light: string;
  readonly base: string;
  readonly shade: string;
}

export const INK = '#25121a';
export const INK_WIDTH = 1.8;
export const WHITE = '#ffffff';
export const IVORY: Material = { light: '#fffdf2', base: '#ffeec6', shade: '#d4ab7c' };
const RIM_LIGHT = '#ffe2b0a8';
const RIM_WIDTH = 1.2;
/** Angles in the art are degrees, clockwise from the right. */
const DEGREE = Math.PI / 180;

export function drawing(box: Edges, paint: (pen: Pen) => void): Drawing {
  const [left, top, right, bottom] = box;
  return {
    width: right - left,
    height: bottom - top,
    originX: -left,
    originY: -top,
    paint(pen: Pen): void {
      pen.lineJoin = 'round';
      pen.lineCap = 'round';
      paint(pen);
    },
  };
}

/** A drawing that can be painted a layer at a time. */
export function layered(box: Edges, paints: readonly ((pen: Pen) => void)[]): Drawing {
  const whole = drawing(box, (pen) => {
    for (const paint of paints) paint(pen);
  });
  return { ...whole, layers: paints.map((paint) => drawing(box, paint)) };
}

/** A square drawing with its origin in the middle. */
export function centred(reach: number, paint: (pen: Pen) => void): Drawing {
  return drawing([-reach, -reach, reach, reach], paint);
}

/** Makes a loop of frames. `phase` goes once round the circle, in degrees. */
export function cycle(count: number, frame: (phase: number) => Drawing): Pose {
  return Array.from({ length: count }, (_, index) => frame((index * 360) / count));
}

export function sine(degrees: number): number {
  return Math.sin(degrees * DEGREE);
}

export function cosine(degrees: number): number {
  return Math.cos(degrees * DEGREE);
}

export function towards([x, y]: XY, angle: number, distance: number): XY {
  return [x + cosine(angle) * distance, y + sine(angle) * distance];
}

export function between(from: XY, to: XY, share = 0.5): XY {
  return [from[0] + (to[0] - from[0]) * share, from[1] + (to[1] - from[1]) * share];
}

export function oval(x: number, y: number, radiusX: number, radiusY = radiusX): Shape {
  const [left, right, top, bottom] = [x - radiusX, x + radiusX, y - radiusY, y + radiusY];
  // This handle length makes four cubic curves pass for an ellipse.
  const [handleX, handleY] = [radiusX * 0.5523, radiusY * 0.5523];
  return `M${left} ${y} C${left} ${y - handleY} ${x - handleX} ${top} ${x} ${top}
    C${x + handleX} ${top} ${right} ${y - handleY} ${right} ${y}
    C${right} ${y + handleY} ${x + handleX} ${bottom} ${x} ${bottom}
    C${x - handleX} ${bottom} ${left} ${y + handleY} ${left} ${y}Z`;
}

/** A quill, claw, feather or thorn. `bend` sweeps its point clockwise, in degrees. */
export function spike(root: XY, angle: number, length: number, width: number, bend = 0): Shape {
  const waist = towards(root, angle, length * 0.6);
  return `M${towards(root, angle - 90, width / 2)}
    Q${towards(waist, angle - 90, width * 0.6)} ${towards(root, angle + bend, length)}
    Q${towards(waist, angle + 90, width * 0.6)} ${towards(root, angle + 90, width / 2)}Z`;
}

export function polyline(points: readonly XY[]): Shape {
  return `M${points.join(' L')}`;
}

/** With straight sides, and one point straight up. */
export function star(points: number, inner: number, outer: number): Shape {
  const corners = Array.from({ length: 2 * points }, (_, index) =>
    towards([0, 0], (index * 180) / points - 90, index % 2 ? inner : outer),
  );
  return `${polyline(corners)}Z`;
}

/** A burst with hollow sides. `sweep` drags the points round into thorns, in degrees. */
export function burst(points: number, inner: number, outer: number, sweep = 0): Shape {
  const centre: XY = [0, 0];
  const step = 360 / points;
  let shape = `M${towards(centre, sweep, outer)}`;
  for (let point = 1; point <= points; point++) {
    const hollow = towards(centre, (point - 0.5) * step, inner);
    shape += `Q${hollow} ${towards(centre, point * step + sweep, outer)}`;
  }
  return `${shape}Z`;
}

export function fill(pen: Pen, shape: Shape, paint: Paint): void {
  pen.fillStyle = paint;
  pen.fill(new Path2D(shape));
}

export function line(pen: Pen, shape: Shape, width = 1.2, paint: Paint = INK): void {
  pen.lineWidth = width;
  pen.strokeStyle = paint;
  pen.stroke(new Path2D(shape));
}

/** A flat fill with ink round the outside. */
export function inked(pen: Pen, shape: Shape, paint: Paint, ink = 1.2): void {
  line(pen, shape, ink * 2);
  fill(pen, shape, paint);
}

/** A thick inked line: a limb or a tail. */
export function tube(pen: Pen, shape: Shape, width: number, paint: Paint, ink = 1.5): void {
  line(pen, shape, width + ink * 2);
  line(pen, shape, width, paint);
}

/** A soft round light. `colour` is #rrggbb. */
export function glow(pen: Pen, centre: XY, radius: number, colour: string): void {
  const light = halo(pen, centre, radius, [
    [0, colour],
    [0.3, `${colour}99`],
    [0.65, `${colour}2a`],
    [1, `${colour}00`],
  ]);
  fill(pen, oval(...centre, radius), light);
}

export function within(pen: Pen, shape: Shape, paint: () => void): void {
  pen.save();
  pen.clip(new Path2D(shape));
  paint();
  pen.restore();
}

export interface Placement {
  readonly at?: XY;
  readonly turn?: number;
  readonly scale?: XY;
}

export function placed(pen: Pen, placement: Placement, paint: () => void): void {
  const { at = [0, 0], turn = 0, scale = [1, 1] } = placement;
  pen.save();
  pen.translate(...at);
  pen.rotate(turn * DEGREE);
  pen.scale(...scale);
  paint();
  pen.restore();
}

/** Paints about a local origin. A negative `size` mirrors left and right. */
export function sized(pen: Pen, at: XY, size: number, paint: () => void): void {
  placed(pen, { at, scale: [size, Math.abs(size)] }, paint);
}

/** Paints `count` times, turned evenly about `at`. */
export function around(pen: Pen, at: XY, count: number, paint: (index: number) => void): void {
  for (let index = 0; index < count; index++) {
    placed(pen, { at, turn: (index * 360) / count }, () => paint(index));
  }
}

/** Paints once as given and once mirrored about x = 0. */
export function mirrored(pen: Pen, paint: () => void): void {
  paint();
  placed(pen, { scale: [-1, 1] }, paint);
}

function verticalExtent(shape: Shape): { top: number; bottom: number } {
  const numbers = shape.match(/-?[\d.]+(e-?\d+)?/g) ?? [];
  const heights = numbers.filter((_, index) => index % 2 === 1).map(Number);
  return { top: Math.min(...heights), bottom: Math.max(...heights) };
}

export interface Finish {
  readonly ink?: number;
  /** Painted on the surface and cut off at its edge. */
  readonly markings?: () => void;
}

/**
 * A rounded, inked form. Shifted copies of its own outline give it a rim light on top and a
 * shadow below, so that every creature is lit alike.
 */
export function solid(pen: Pen, shape: Shape, material: Material, finish: Finish = {}): void {
  const { top, bottom } = verticalExtent(shape);
  const shadowDepth = (bottom - top) * 0.17;
  const litSide = fade(
    pen,
    [0, top],
    [0, bottom],
    [
      [0.15, material.light],
      [0.8, material.base],
    ],
  );
  inked(pen, shape, material.shade, finish.ink ?? INK_WIDTH);
  within(pen, shape, () => {
    placed(pen, { at: [shadowDepth * 0.35, -shadowDepth] }, () => fill(pen, shape, litSide));
    finish.markings?.();
    placed(pen, { at: [0, RIM_WIDTH] }, () => {
      const surroundings = 'M-999 -999 L999 -999 L999 999 L-999 999Z';
      pen.fillStyle = RIM_LIGHT;
      pen.fill(new Path2D(surroundings + shape), 'evenodd');
    });
  });
}
