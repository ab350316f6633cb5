/** "Test with bots", as the page sees it. The runs are played in `bot-worker.ts`. */
import { type Signal, signal } from '@preact/signals';
import type { HumanSkill } from '../../../../engine/bots/limits.ts';
import type { LevelSummary } from '../../lab/level.ts';

export interface TrialRequest {
  readonly text: string;
  readonly rounds: number;
}

/** Sent after each round, in which every skill plays once. */
export interface TrialReport {
  readonly rounds: number;
  readonly summaries: Readonly<Record<HumanSkill, LevelSummary>>;
  /** The built-in level that is about as hard. */
  readonly peer: { readonly number: number; readonly name: string };
}

export interface Trial {
  readonly draftId: string;
  readonly text: string;
  readonly state: 'running' | 'ended' | 'failed';
  readonly report?: TrialReport;
}

export const ROUNDS = 20;

export const trial: Signal<Trial | undefined> = signal(undefined);
let worker: Worker | undefined;

function update(change: Partial<Trial>): void {
  const current = trial.peek();
  if (current?.state === 'running') trial.value = { ...current, ...change };
}

export function stopTrial(state: Trial['state'] = 'ended'): void {
  worker?.terminate();
  update({ state });
}

export function startTrial(draftId: string, text: string): void {
  stopTrial();
  trial.value = { draftId, text, state: 'running' };
  worker = new Worker(new URL('./bot-worker.ts', import.meta.url), { type: 'module' });
  worker.onerror = (): void => stopTrial('failed');
  worker.onmessage = ({ data: report }: MessageEvent<TrialReport>): void => {
    update({ report });
    if (report.rounds === ROUNDS) stopTrial();
  };
  worker.postMessage({ text, rounds: ROUNDS } satisfies TrialRequest);
}
