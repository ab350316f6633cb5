import { degrees } from '../../../engine/maths.ts';
import { seconds } from '../../../engine/time.ts';

/** Lengths are pixels and speeds are pixels a tick, throughout the rules. */
export interface TableRules {
  readonly width: number;
  readonly height: number;
  /** The faces of the rails. They stand too close to the outer bricks for a ball to slip by. */
  readonly left: number;
  readonly right: number;
  readonly ceiling: number;
  /** A lane above the first row leads behind every wall. */
  readonly gridTop: number;
  /** A level with more of either gets smaller cells. */
  readonly columns: number;
  readonly rows: number;
  readonly brickWidth: number;
  readonly brickHeight: number;
  readonly gap: number;
  readonly bumperRadius: number;
  readonly portalRadius: number;
  /** Of ramps, scoops and locks. */
  readonly mouthRadius: number;
  /** Where floor shields and kickbacks meet the ball. */
  readonly floor: number;
  /** Below this, nothing but a solid turns a ball: there would be no time to answer. */
  readonly fairLine: number;
}

export const TABLE: TableRules = {
  width: 900,
  height: 650,
  left: 16,
  right: 884,
  ceiling: 40,
  gridTop: 68,
  columns: 12,
  rows: 15,
  brickWidth: 68,
  brickHeight: 24,
  gap: 4,
  bumperRadius: 18,
  portalRadius: 20,
  mouthRadius: 18,
  floor: 642,
  fairLine: 400,
};

export interface PaddleRules {
  /** Of its middle. */
  readonly y: number;
  readonly thickness: number;
  readonly minWidth: number;
  readonly maxWidth: number;
  readonly topSpeed: number;
  /** A tap moves it a little, and a hold soon crosses the table. */
  readonly keys: { readonly first: number; readonly gain: number; readonly top: number };
  readonly lostBallCost: number;
  readonly clearHeal: number;
  readonly immuneTicks: number;
  /** Shares of the way from the least width to the starting one. */
  readonly healthyAbove: number;
  readonly dangerBelow: number;
}

export const PADDLE: PaddleRules = {
  y: 598,
  thickness: 16,
  minWidth: 30,
  maxWidth: 200,
  topSpeed: 48,
  keys: { first: 3, gain: 1.5, top: 24 },
  lostBallCost: 15,
  clearHeal: 15,
  immuneTicks: seconds(1.5),
  healthyAbove: 0.66,
  dangerBelow: 0.33,
};

export interface BallRules {
  readonly radius: number;
  /** From vertical, off the paddle's very end. */
  readonly widestAngle: number;
  /** From horizontal. */
  readonly flattestAngle: number;
  /** No mix of boosts takes the ball past this many times the level's speed. */
  readonly topPace: number;
  readonly maxBalls: number;
  /** The serving arrow swings from side to side and back in this time. */
  readonly aimSwingTicks: number;
  /** A ball on the paddle leaves by itself after this. */
  readonly serveTicks: number;
  readonly catchTicks: number;
  readonly hitsPerHeat: number;
}

export const BALL: BallRules = {
  radius: 10,
  widestAngle: degrees(60),
  flattestAngle: degrees(15),
  topPace: 1.6,
  maxBalls: 8,
  aimSwingTicks: seconds(3.2),
  serveTicks: seconds(10),
  catchTicks: seconds(2.5),
  hitsPerHeat: 4,
};

/** What keeps a level from dragging. */
export interface MercyRules {
  readonly nudgeAfterTicks: number;
  readonly nudgeAgainTicks: number;
  readonly nudgeAngle: readonly [least: number, most: number];
  /** A ball that has met neither target nor paddle for this long is served again, at no cost. */
  readonly recallAfterTicks: number;
  /** With this few targets left, they show themselves and draw the ball. */
  readonly lastTargets: number;
  /** Radians a tick. */
  readonly drawRate: number;
  readonly laserAfterTicks: number;
}

export const MERCY: MercyRules = {
  nudgeAfterTicks: seconds(8),
  nudgeAgainTicks: seconds(3),
  nudgeAngle: [degrees(12), degrees(35)],
  recallAfterTicks: seconds(20),
  lastTargets: 3,
  drawRate: degrees(0.9),
  laserAfterTicks: seconds(8),
};
