/** The sizes at which the art is drawn. */

/** The table's own picture has these built in, so every rule set must agree with them. */
export const STAGE = { width: 900, height: 650, left: 16, right: 884, ceiling: 40 } as const;

/** The scene scales each of these to what the run's rules say. */
export const DRAWN = {
  brickWidth: 68,
  brickHeight: 24,
  gap: 4,
  bumperRadius: 18,
  portalRadius: 20,
  mouthRadius: 18,
  ballRadius: 10,
  paddleThickness: 16,
  boltRadius: 3,
  dropSize: 30,
  bossRadius: 46,
  shotRadius: 11,
} as const;
