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
  /** A ball falls into a portal or mouth once its middle is this near the rim. */
  readonly mouthMargin: number;
  /** A ramp's way to the lane above the first row. */
  readonly track: {
    /** How far toward the table's middle it bends. */
    readonly reach: number;
    /** The larger, the higher it climbs before it bends. */
    readonly climbShare: number;
    /** How far above the lane's middle it ends. */
    readonly lift: number;
  };
}

export interface PaddleRules {
  /** Of its middle. */
  readonly y: number;
  readonly thickness: number;
  readonly minWidth: number;
  readonly maxWidth: number;
  readonly topSpeed: number;
  /** The keys that the first rule sets' freeze waits for. A player's are in `sim/steering.ts`. */
  readonly keys: { readonly first: number; readonly gain: number; readonly top: number };
  readonly lostBallCost: number;
  readonly clearHeal: number;
  readonly immuneTicks: number;
  /** Shares of the way from the least width to the starting one. */
  readonly healthyAbove: number;
  readonly dangerBelow: number;
}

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
  /** What it takes off anything that it can hurt, before heat. */
  readonly damageHits: number;
  /** Wedged in a corner, it gives up the rest of its tick after so many. */
  readonly maxContactCount: number;
}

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
  /** Finding the target to draw the ball to is slow, so it is done only this often. */
  readonly drawTicks: number;
}
