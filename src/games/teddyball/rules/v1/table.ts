import { degrees } from '../../../../engine/maths.ts';
import { seconds } from '../../../../engine/time.ts';
import type { BallRules, MercyRules, PaddleRules, TableRules } from '../table.ts';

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
  mouthMargin: 3,
  track: { reach: 200, climbShare: 0.7, lift: 1 },
};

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
  damageHits: 1,
  maxContactCount: 8,
};

export const MERCY: MercyRules = {
  nudgeAfterTicks: seconds(8),
  nudgeAgainTicks: seconds(3),
  nudgeAngle: [degrees(12), degrees(35)],
  recallAfterTicks: seconds(20),
  lastTargets: 3,
  drawRate: degrees(0.9),
  laserAfterTicks: seconds(8),
  drawTicks: 4,
};
