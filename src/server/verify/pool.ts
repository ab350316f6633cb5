import { availableParallelism } from 'node:os';
import pLimit from 'p-limit';
import { Piscina } from 'piscina';
import { MAX_WAITING_BYTES, MAX_WAITING_RUNS, VERIFY_TIME_LIMIT_MS } from '../limits.ts';
import { Refusal } from '../refusal.ts';
import type { Submission, Verdict } from './judge.ts';

export interface Verifier {
  /** Throws a `busy` refusal if the queue is full or the time limit passes. */
  verify(submission: Submission): Promise<Verdict>;
  close(): Promise<void>;
}

export interface PoolLimits {
  readonly threads: number;
  readonly waitingRuns: number;
  readonly waitingBytes: number;
  readonly timeLimitMs: number;
}

const MAX_THREADS = 8;
const THREAD_HEAP_MEBIBYTES = 512;

export const DEFAULT_POOL_LIMITS: PoolLimits = {
  // One core is left for the boards.
  threads: Math.min(Math.max(availableParallelism() - 1, 1), MAX_THREADS),
  waitingRuns: MAX_WAITING_RUNS,
  waitingBytes: MAX_WAITING_BYTES,
  timeLimitMs: VERIFY_TIME_LIMIT_MS,
};

export function startPool(worker: URL, limits: PoolLimits = DEFAULT_POOL_LIMITS): Verifier {
  const pool = new Piscina<Submission, Verdict>({
    filename: worker.href,
    minThreads: 1,
    maxThreads: limits.threads,
    // A thread that has played a game is several times faster than a new one.
    idleTimeout: Infinity,
    resourceLimits: { maxOldGenerationSizeMb: THREAD_HEAP_MEBIBYTES },
  });
  // Runs wait here and not in the pool, so that waiting does not count against their time.
  const queue = pLimit(limits.threads);
  let waitingBytes = 0;

  async function play(submission: Submission): Promise<Verdict> {
    waitingBytes -= submission.replay.length;
    const signal = AbortSignal.timeout(limits.timeLimitMs);
    try {
      return await pool.run(submission, { signal });
    } catch (error) {
      if (!signal.aborted) throw error;
      throw new Refusal('busy', 'the server could not verify the run in time');
    }
  }

  return {
    async verify(submission: Submission): Promise<Verdict> {
      const bytes = submission.replay.length;
      if (queue.pendingCount >= limits.waitingRuns || waitingBytes + bytes > limits.waitingBytes) {
        throw new Refusal('busy', 'too many runs are waiting to be verified');
      }
      waitingBytes += bytes;
      return queue(play, submission);
    },
    close(): Promise<void> {
      queue.clearQueue();
      return pool.destroy();
    },
  };
}
