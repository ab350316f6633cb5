/** What the page and the server say to each other. docs/hosting.md lists the routes. */
import * as z from 'zod/mini';

export const BOARD_SIZE = 100;

export const PERIODS = ['all', 'week'] as const;
export type Period = (typeof PERIODS)[number];

/** Null outside the top `BOARD_SIZE`. A rank is that of the player's best run, on the run's boards. */
export type Ranks = Readonly<Record<Period, number | null>>;

/** The answer to a run that was accepted. */
export interface Receipt {
  readonly id: string;
  readonly score: number;
  readonly ranks: Ranks;
}

export interface BoardEntry {
  readonly rank: number;
  /** The run's. */
  readonly id: string;
  /** The player's public id, by which a page finds its own row. */
  readonly player: string;
  readonly name: string;
  readonly score: number;
  readonly stage: number;
  /** In ISO 8601, by the server's clock. */
  readonly at: string;
}

export type ErrorCode =
  | 'bad_request'
  | 'not_found'
  | 'bad_secret'
  | 'bad_name'
  /** Damaged, desyncing, or going on past its end. */
  | 'bad_replay'
  | 'unfinished'
  | 'not_yours'
  | 'unranked'
  | 'banned'
  /** An admin took this run off the boards. */
  | 'removed'
  | 'too_large'
  /** The server does not know the replay's format, game, mode or rule set. A later one may. */
  | 'server_outdated'
  | 'rate_limited'
  | 'busy'
  | 'unavailable';

export interface ApiError {
  /** An `ErrorCode`, or one that a later server adds. */
  readonly error: string;
  readonly message: string;
}

const rank = z.nullable(z.int());

export const ranksSchema: z.ZodMiniType<Ranks> = z.object({ all: rank, week: rank });

export const receiptSchema: z.ZodMiniType<Receipt> = z.object({
  id: z.string(),
  score: z.int(),
  ranks: ranksSchema,
});

export const boardSchema: z.ZodMiniType<{ entries: BoardEntry[] }> = z.object({
  entries: z.array(
    z.object({
      rank: z.int(),
      id: z.string(),
      player: z.string(),
      name: z.string(),
      score: z.int(),
      stage: z.int(),
      at: z.string(),
    }),
  ),
});

export const apiErrorSchema: z.ZodMiniType<ApiError> = z.object({
  error: z.string(),
  message: z.string(),
});
