/** An entry of the command's build: what each thread of the lab runs. */
import { findSubject } from '../games/subjects.ts';
import { doJob, type Job } from '../lab/core/jobs.ts';

export default function doLabJob(job: Job): Promise<unknown> {
  return doJob(findSubject(job.game), job);
}
