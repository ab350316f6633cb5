/** What one request may cost. docs/hosting.md states these. */
import { INPUT_BYTES } from '../engine/input.ts';
import { MAX_REPLAY_BYTES } from '../engine/replay/file.ts';
import { MAX_TICKS } from '../engine/replay/replay.ts';
import { TICKS_PER_SECOND } from '../engine/time.ts';

/** Base64 adds a third to the largest file, and line breaks escaped for JSON add a little more. */
export const MAX_SUBMISSION_BYTES: number = MAX_REPLAY_BYTES * 1.5;
export const MAX_OTHER_BODY_BYTES = 4096;
/** Holds the longest link, which reaches the server whole once its `#` has been escaped. */
export const MAX_HEAD_BYTES: number = 80 * 1024;

const HEADER_ALLOWANCE_BYTES = 4096;
/** For the checkpoints, and for a packer that makes its input larger. */
const PACKING_ALLOWANCE = 1.15;

/** Files are kept as they are sent, so a short run may not be padded to fill the disk. */
export function largestFileFor(ticks: number): number {
  return HEADER_ALLOWANCE_BYTES + Math.ceil(ticks * INPUT_BYTES * PACKING_ALLOWANCE);
}

/** As a multiple of real time. The slowest game's target is four times this. */
const SLOWEST_VERIFYING = 240;
export const VERIFY_TIME_LIMIT_MS: number =
  (MAX_TICKS / TICKS_PER_SECOND / SLOWEST_VERIFYING) * 1000;

export const MAX_WAITING_RUNS = 64;
export const MAX_WAITING_BYTES: number = 64 * 1024 * 1024;

/** Time for the largest submission to arrive at 1 Mbit/s. */
export const UPLOAD_TIME_LIMIT_MS = 120_000;

/** How long a query may wait for a database that is locked or does not answer. */
export const DATABASE_PATIENCE_MS = 5000;

export const DEFAULT_SUBMISSIONS_PER_MINUTE = 30;
export const RETRY_AFTER_SECONDS = 5;
