import type { Point } from '../../../../engine/collision.ts';
import type { Ball } from '../../sim/state.ts';

export const TRAIL_TICKS = 10;

/** Where each ball has lately been. */
export class Trails {
  private readonly places = new WeakMap<Ball, Point[]>();

  /** Called once a tick. */
  follow(balls: readonly Ball[]): void {
    for (const ball of balls) {
      const isAtRest = ball.hold !== null && ball.hold.by !== 'ramp';
      const trail = isAtRest ? [] : [{ x: ball.previousX, y: ball.previousY }, ...this.of(ball)];
      this.places.set(ball, trail.slice(0, TRAIL_TICKS));
    }
  }

  /** The latest place comes first. */
  of(ball: Ball): readonly Point[] {
    return this.places.get(ball) ?? [];
  }
}
