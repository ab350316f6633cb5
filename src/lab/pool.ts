/** Carries out a study on all cores, with a progress bar on standard error. */

import { Presets, SingleBar } from 'cli-progress';
import pLimit from 'p-limit';
import { Piscina } from 'piscina';
import { InputError } from '../engine/input-error.ts';
import type { Subject } from '../engine/subject/subject.ts';
import type { Job, JobResults } from './core/jobs.ts';
import { countRuns, type Plan } from './core/plan.ts';
import { type Findings, study } from './core/study.ts';

/** Far longer than the longest run takes. Odd rule values can make a single tick endless. */
const JOB_TIME_LIMIT_MS = 5 * 60 * 1000;
/** Where there is no terminal to redraw the bar in, it is printed afresh this often. */
const PLAIN_PROGRESS_MS = 10_000;

function startProgressBar(plan: Plan): SingleBar {
  const bar = new SingleBar(
    {
      format: `${plan.game} {bar} {value} of {total} runs, {duration_formatted}`,
      noTTYOutput: true,
      notTTYSchedule: PLAIN_PROGRESS_MS,
      linewrap: true,
    },
    Presets.shades_classic,
  );
  bar.start(countRuns(plan), 0);
  return bar;
}

export async function studyOnThreads(
  subject: Subject,
  plan: Plan,
  worker: URL,
  threads: number,
): Promise<Findings> {
  const pool = new Piscina({
    filename: worker.href,
    minThreads: threads,
    maxThreads: threads,
    // A thread that has played a game is several times faster than a new one.
    idleTimeout: Infinity,
  });
  // Jobs wait here and not in the pool, so that waiting does not count against their time.
  const queue = pLimit(threads);
  const bar = startProgressBar(plan);

  async function run<Task extends keyof JobResults>(job: Job<Task>): Promise<JobResults[Task]> {
    const signal = AbortSignal.timeout(JOB_TIME_LIMIT_MS);
    try {
      const result = await pool.run(job, { signal });
      if (job.task !== 'record') bar.increment();
      return result;
    } catch (cause) {
      if (job.variant.overrides === undefined) throw cause;
      const fault = signal.aborted ? 'it hangs' : (cause as Error).message;
      throw new InputError(
        `${job.variant.name}: the game cannot be played with these values (seed ${job.seed}: ${fault})`,
        { cause },
      );
    }
  }

  try {
    return await study(subject, plan, (job) => queue(() => run(job)));
  } finally {
    bar.stop();
    queue.clearQueue();
    await pool.destroy();
  }
}
