/** Where a level's pieces stand and move on the table, in pixels. */
import type { Point } from '../../../engine/collision.ts';
import { cos, degrees, length, lerp, sin, TAU } from '../../../engine/maths.ts';
import { TICKS_PER_SECOND } from '../../../engine/time.ts';
import type { TableRules } from '../rules/table.ts';
import type { Cell, Level, Motion, PartKind } from './level.ts';

export interface CellSize {
  readonly width: number;
  readonly height: number;
}

/**
 * A box with a rounded border: a circle has no box, and a brick no border. A brick's box is its
 * whole cell, gap included, so a wall of them has no seam for a ball to dig into.
 */
export interface Shape extends Point {
  readonly halfWidth: number;
  readonly halfHeight: number;
  readonly radius: number;
}

/** A ramp's way from its mouth to the lane behind the wall, as a cubic Bézier curve. */
export type Track = readonly [mouth: Point, climb: Point, turn: Point, exit: Point];

export function cellSizeOf(table: TableRules, { columns, rows }: Level): CellSize {
  return {
    width: (table.brickWidth + table.gap) * Math.min(1, table.columns / columns),
    height: (table.brickHeight + table.gap) * Math.min(1, table.rows / rows),
  };
}

export function placeOf(table: TableRules, size: CellSize, { column, row }: Cell): Point {
  const gridLeft = (table.width - table.columns * (table.brickWidth + table.gap)) / 2;
  return {
    x: gridLeft + (column + 0.5) * size.width,
    y: table.gridTop + (row + 0.5) * size.height,
  };
}

function radiusOf(table: TableRules, kind: PartKind): number {
  if (kind === 'bumper') return table.bumperRadius;
  if (kind === 'portal') return table.portalRadius;
  return kind === 'ramp' || kind === 'scoop' || kind === 'lock' ? table.mouthRadius : 0;
}

export function shapeOf(table: TableRules, size: CellSize, kind: PartKind, cell: Cell): Shape {
  const { x, y } = placeOf(table, size, cell);
  const radius = radiusOf(table, kind);
  if (radius > 0) return { x, y, halfWidth: 0, halfHeight: 0, radius };
  return { x, y, halfWidth: size.width / 2, halfHeight: size.height / 2, radius };
}

/** From the shape's edge; negative within its border. */
export function distanceToShape(point: Point, shape: Shape): number {
  const outsideX = Math.max(0, Math.abs(point.x - shape.x) - shape.halfWidth);
  const outsideY = Math.max(0, Math.abs(point.y - shape.y) - shape.halfHeight);
  return length(outsideX, outsideY) - shape.radius;
}

/** Shapes that only touch, or would but for rounding, do not overlap. */
const TOUCH_TOLERANCE = 0.01;

export function shapesOverlap(a: Shape, b: Shape): boolean {
  const gapX = Math.abs(a.x - b.x) - a.halfWidth - b.halfWidth;
  const gapY = Math.abs(a.y - b.y) - a.halfHeight - b.halfHeight;
  const reach = a.radius + b.radius - TOUCH_TOLERANCE;
  if (gapX >= reach || gapY >= reach) return false;
  return gapX < 0 || gapY < 0 || length(gapX, gapY) < reach;
}

/** A motion at one moment: a turn about a pivot, and then a shift. */
export interface Pose {
  readonly pivot: Point;
  readonly cos: number;
  readonly sin: number;
  readonly shift: Point;
}

const ORIGIN: Point = { x: 0, y: 0 };

export function poseAt(table: TableRules, size: CellSize, motion: Motion, ticks: number): Pose {
  const turns = ticks / (motion.seconds * TICKS_PER_SECOND);
  const phase = TAU * (motion.reversed ? -turns : turns);
  if (motion.kind === 'slide') {
    const reach = sin(phase);
    const shift = {
      x: reach * motion.cell.column * size.width,
      y: reach * motion.cell.row * size.height,
    };
    return { pivot: ORIGIN, cos: 1, sin: 0, shift };
  }
  const angle = motion.kind === 'orbit' ? phase : degrees(motion.degrees) * sin(phase);
  const pivot = placeOf(table, size, motion.cell);
  return { pivot, cos: cos(angle), sin: sin(angle), shift: ORIGIN };
}

export function posed(homeX: number, homeY: number, pose: Pose): Point {
  const armX = homeX - pose.pivot.x;
  const armY = homeY - pose.pivot.y;
  return {
    x: pose.pivot.x + armX * pose.cos - armY * pose.sin + pose.shift.x,
    y: pose.pivot.y + armX * pose.sin + armY * pose.cos + pose.shift.y,
  };
}

export function trackFrom(table: TableRules, mouth: Point): Track {
  const { reach, climbShare, lift } = table.track;
  const inward = mouth.x <= table.width / 2 ? 1 : -1;
  const laneY = (table.ceiling + table.gridTop) / 2 - lift;
  return [
    { x: mouth.x, y: mouth.y },
    { x: mouth.x, y: lerp(mouth.y, laneY, climbShare) },
    { x: mouth.x, y: laneY },
    { x: mouth.x + inward * reach, y: laneY },
  ];
}

function between(from: Point, to: Point, share: number): Point {
  return { x: lerp(from.x, to.x, share), y: lerp(from.y, to.y, share) };
}

export function alongTrack([mouth, climb, turn, exit]: Track, share: number): Point {
  const middle = between(climb, turn, share);
  return between(
    between(between(mouth, climb, share), middle, share),
    between(middle, between(turn, exit, share), share),
    share,
  );
}
