/** Finds where a ball of real size can get to, once all that can break is out of its way. */
import type { Point } from '../../../engine/collision.ts';
import { clamp } from '../../../engine/maths.ts';
import type { BaseRules } from '../rules/index.ts';
import { distanceToShape, type Shape, trackFrom } from './layout.ts';
import { isSolid, isTarget, type Level, type Piece } from './level.ts';
import { exitOf } from './portals.ts';

export interface PlacedPiece extends Piece, Shape {}

/** Pixels between the places that are tried. */
const STEP = 2;
const OPEN = 0;
const BLOCKED = 1;
const REACHED = 2;

/** The places for the ball's middle, as a raster that is flooded from the paddle. */
export class Reach {
  private readonly ballRadius: number;
  private readonly origin: Point;
  private readonly columns: number;
  private readonly rows: number;
  private readonly spots: Uint8Array;

  constructor({ table, ball, paddle }: BaseRules, level: Level, pieces: readonly PlacedPiece[]) {
    this.ballRadius = ball.radius;
    this.origin = { x: table.left + ball.radius, y: table.ceiling + ball.radius };
    this.columns = Math.floor((table.right - ball.radius - this.origin.x) / STEP) + 1;
    this.rows = Math.floor((paddle.y - this.origin.y) / STEP) + 1;
    this.spots = new Uint8Array(this.columns * this.rows);

    for (const piece of pieces) {
      // What moves gets out of the way by itself.
      if (!isSolid(piece.kind) || isTarget(piece.kind) || piece.motion !== null) continue;
      for (const spot of this.spotsNear(piece, ball.radius)) this.spots[spot] = BLOCKED;
    }
    this.flood({ x: table.width / 2, y: paddle.y });

    const portals = pieces.filter(({ kind }) => kind === 'portal');
    const ways = new Map<PlacedPiece, Point | undefined>();
    for (const piece of pieces) {
      if (piece.kind === 'portal') ways.set(piece, exitOf(piece, portals, level.portals));
      if (piece.kind === 'ramp') ways.set(piece, trackFrom(table, piece)[3]);
    }
    this.follow(ways);
  }

  /** Whether the ball can touch it. */
  touches(shape: Shape): boolean {
    return this.comesWithin(shape, this.ballRadius + STEP);
  }

  private comesWithin(shape: Shape, margin: number): boolean {
    return this.spotsNear(shape, margin).some((spot) => this.spots[spot] === REACHED);
  }

  /** One way in may lead to another. */
  private follow(ways: Map<PlacedPiece, Point | undefined>): void {
    const open = [...ways].filter(([entry]) => this.comesWithin(entry, 0));
    for (const [entry, exit] of open) {
      ways.delete(entry);
      if (exit) this.flood(exit);
    }
    if (open.length > 0) this.follow(ways);
  }

  /** Those where the ball's middle would be at most `margin` from the shape. */
  private spotsNear(shape: Shape, margin: number): number[] {
    const reachX = shape.halfWidth + shape.radius + margin;
    const reachY = shape.halfHeight + shape.radius + margin;
    const near: number[] = [];
    for (let row = this.rowOf(shape.y - reachY); row <= this.rowOf(shape.y + reachY); row++) {
      const lastColumn = this.columnOf(shape.x + reachX);
      for (let column = this.columnOf(shape.x - reachX); column <= lastColumn; column++) {
        const place = { x: this.origin.x + column * STEP, y: this.origin.y + row * STEP };
        if (distanceToShape(place, shape) <= margin) near.push(row * this.columns + column);
      }
    }
    return near;
  }

  private flood(start: Point): void {
    const { spots, columns } = this;
    const frontier = [this.rowOf(start.y) * columns + this.columnOf(start.x)];
    for (let spot = frontier.pop(); spot !== undefined; spot = frontier.pop()) {
      if (spots[spot] !== OPEN) continue;
      spots[spot] = REACHED;
      if (spot >= columns) frontier.push(spot - columns);
      if (spot + columns < spots.length) frontier.push(spot + columns);
      if (spot % columns > 0) frontier.push(spot - 1);
      if (spot % columns < columns - 1) frontier.push(spot + 1);
    }
  }

  private columnOf(x: number): number {
    return clamp(Math.round((x - this.origin.x) / STEP), 0, this.columns - 1);
  }

  private rowOf(y: number): number {
    return clamp(Math.round((y - this.origin.y) / STEP), 0, this.rows - 1);
  }
}
