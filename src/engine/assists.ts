import * as z from 'zod/mini';

/** Help that a player asks for. It is settled before a run starts, and its replay records it. */
export interface Assists {
  /** In percent of real time. The ticks are the same, and only come more slowly. */
  readonly speed: number;
  /** Plays by the game's `toughened` rules: less damage or more lives. */
  readonly tough: boolean;
  /** The game's main button presses itself. The presses are recorded like any others. */
  readonly autoFire: boolean;
}

export const SLOWEST_SPEED = 50;
export const FULL_SPEED = 100;

export const NO_ASSISTS: Assists = { speed: FULL_SPEED, tough: false, autoFire: false };

export const assistsSchema: z.ZodMiniType<Assists> = z.strictObject({
  speed: z.int().check(z.gte(SLOWEST_SPEED), z.lte(FULL_SPEED)),
  tough: z.boolean(),
  autoFire: z.boolean(),
});

/** Auto-fire does not: it presses nothing that a finger could not. */
export function changesDifficulty({ speed, tough }: Assists): boolean {
  return tough || speed < FULL_SPEED;
}
