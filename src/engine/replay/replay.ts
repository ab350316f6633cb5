import * as z from 'zod/mini';
import { type Assists, assistsSchema } from '../assists.ts';
import type { StartOptions } from '../game.ts';
import { HEX_128 } from '../hex.ts';
import { minutes, seconds } from '../time.ts';

/** Everything about a run that is settled before its first tick. */
export interface RunSetup {
  readonly game: string;
  readonly mode: string;
  /** The rule set's name. */
  readonly rules: string;
  readonly playerId: string;
  readonly nonce: number;
  readonly options: StartOptions;
  readonly bot: boolean;
  readonly assists: Assists;
}

export interface ReplayHeader {
  readonly setup: RunSetup;
  readonly ticks: number;
  /** The state's hash after the last tick. */
  readonly hash: number;
}

/** A whole or unfinished run, as its inputs. */
export interface Replay extends ReplayHeader {
  /** For each tick, for each player, one recorded input. */
  readonly inputs: Uint8Array;
  /** The state's hash after every `CHECKPOINT_TICKS` ticks. */
  readonly checkpoints: readonly number[];
}

export const CHECKPOINT_TICKS: number = seconds(5);

/** No mode's longest run may exceed this. */
export const MAX_TICKS: number = minutes(240);
export const MAX_PLAYERS = 2;

function wholeNumber(low: number, high: number): z.ZodMiniType<number> {
  return z.int().check(z.gte(low), z.lte(high));
}

type Shape<Value> = { [Key in keyof Value]: z.ZodMiniType<Value[Key]> };

export const replayHeaderShape: Shape<ReplayHeader> = {
  setup: z.object({
    game: z.string(),
    mode: z.string(),
    rules: z.string(),
    playerId: z.string().check(z.regex(HEX_128)),
    nonce: wholeNumber(0, Number.MAX_SAFE_INTEGER),
    options: z.strictObject({
      level: z.int(),
      players: wholeNumber(1, MAX_PLAYERS),
      custom: z.optional(z.string()),
    }),
    bot: z.boolean(),
    assists: assistsSchema,
  }),
  ticks: wholeNumber(0, MAX_TICKS),
  hash: z.uint32(),
};

export const replayHeaderSchema: z.ZodMiniType<ReplayHeader> = z.object(replayHeaderShape);

export function checkpointCount(ticks: number): number {
  return Math.floor(ticks / CHECKPOINT_TICKS);
}
