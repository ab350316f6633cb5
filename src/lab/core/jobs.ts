/** The pieces of work that a study hands out. Each is plain data, and so is its result. */
import type { BotRunRequest } from '../../engine/bots/bot-run.ts';
import { SKILLS, type Skill } from '../../engine/bots/limits.ts';
import { DEFAULT_OPTIONS } from '../../engine/game.ts';
import { encodeReplay } from '../../engine/replay/file.ts';
import { replayOf } from '../../engine/run.ts';
import { measureRun } from './measure.ts';
import type { RunRecord, Trial } from './records.ts';
import type { Subject } from './subject.ts';
import { findSubject } from './subjects/index.ts';
import { applyVariant, type Variant } from './variant.ts';

export interface JobResults {
  readonly measure: RunRecord;
  readonly trial: Trial | undefined;
  /** The replay file of the run that `measure` plays. */
  readonly record: Uint8Array;
}

export interface Job<Task extends keyof JobResults = keyof JobResults> {
  readonly task: Task;
  readonly game: string;
  readonly variant: Variant;
  readonly skill: Skill;
  readonly seed: number;
  readonly firstStage: number;
  readonly lastStage: number;
}

type Tasks = {
  readonly [Task in keyof JobResults]: (
    subject: Subject,
    request: BotRunRequest,
  ) => JobResults[Task];
};

const TASKS: Tasks = {
  measure: (subject, request) => measureRun(subject, request).record,
  trial: ({ game, choices }, request) => choices?.playTrial(game, request),
  record: (subject, request) => encodeReplay(replayOf(measureRun(subject, request).run)),
};

/** Kept, so that overrides are checked once and a variant's rules stay one object. */
const subjects = new Map<string, Subject>();

export function doJob<Task extends keyof JobResults>(job: Job<Task>): JobResults[Task] {
  const key = JSON.stringify([job.game, job.variant]);
  const subject = subjects.get(key) ?? applyVariant(findSubject(job.game), job.variant);
  subjects.set(key, subject);
  const request = {
    mode: job.variant.mode,
    limits: SKILLS[job.skill],
    nonce: job.seed,
    options: { ...DEFAULT_OPTIONS, level: job.firstStage },
    lastStage: job.lastStage,
  };
  return TASKS[job.task](subject, request);
}
