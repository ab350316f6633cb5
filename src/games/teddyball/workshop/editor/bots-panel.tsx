import type { VNode } from 'preact';
import { keysOf } from '../../../../engine/lists.ts';
import { clamp } from '../../../../engine/maths.ts';
import { seconds } from '../../../../engine/time.ts';
import { Button } from '../../../../kit/ui/button.tsx';
import { formatTicks } from '../../../../kit/ui/format.ts';
import { Meter } from '../../../../kit/ui/meter.tsx';
import { LONGEST_PAR_SECONDS } from '../../level/limits.ts';
import { ROUNDS, startTrial, stopTrial, type Trial, type TrialReport, trial } from './bot-trial.ts';
import type { Draft } from './draft.ts';

/** Over the expert's median time. */
const PAR_ALLOWANCE = 1.15;
const PAR_STEP = 5;
/** Pixels a minute. Below this, one lost ball more or less moves a level by whole worlds. */
const TELLING_LOSS = 5;

function parFor({ summaries }: TrialReport): number | undefined {
  const { medianSeconds } = summaries.expert;
  if (medianSeconds === null) return undefined;
  return clamp(
    Math.round((medianSeconds * PAR_ALLOWANCE) / PAR_STEP) * PAR_STEP,
    PAR_STEP,
    LONGEST_PAR_SECONDS,
  );
}

function conclusionOf({ state, report }: Trial): string {
  if (state === 'failed') return 'The bots could not start. Check the connection, and try again.';
  if (state === 'running') return 'The bots are playing…';
  if (!report) return '';
  if (Object.values(report.summaries).every(({ clearShare }) => clearShare === 0))
    return 'No bot cleared it.';
  const isVague = report.summaries.average.widthLostPerMinute < TELLING_LOSS;
  const doubt = isVague ? ' The bots lose too little here to be sure.' : '';
  return `About as hard as level ${report.peer.number}, ${report.peer.name}.${doubt}`;
}

function Results({ report: { summaries, rounds } }: { readonly report: TrialReport }): VNode {
  return (
    <table class="editor-results">
      <thead>
        <tr>
          {['Bot', 'Cleared', 'Median time', 'Paddle lost a minute'].map((heading) => (
            <th key={heading} scope="col">
              {heading}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {keysOf(summaries).map((skill) => {
          const { clearShare, medianSeconds, widthLostPerMinute } = summaries[skill];
          return (
            <tr key={skill}>
              <th scope="row">{skill}</th>
              <td>
                {Math.round(clearShare * rounds)} of {rounds}
              </td>
              <td>{medianSeconds === null ? 'none' : formatTicks(seconds(medianSeconds))}</td>
              <td>{Math.round(widthLostPerMinute)} px</td>
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}

export function BotsPanel({ draft }: { readonly draft: Draft }): VNode {
  const own = trial.value?.draftId === draft.id ? trial.value : undefined;
  const isRunning = own?.state === 'running';
  const par = own?.report && !isRunning ? parFor(own.report) : undefined;

  function startOrStop(): void {
    void draft.save();
    if (isRunning) stopTrial();
    else if (!draft.fault) startTrial(draft.id, draft.text.peek());
  }

  return (
    <>
      <p class="workshop-note">
        Three bots, with a person’s reactions and aim, each play the level {ROUNDS} times. You can
        go on drawing meanwhile.
      </p>
      <Button onPress={startOrStop}>{isRunning ? 'Stop' : 'Test with bots'}</Button>
      {draft.fault && <p class="fault">They need a level without problems.</p>}
      {isRunning && <Meter label="Rounds played" value={own.report?.rounds ?? 0} max={ROUNDS} />}
      {own?.report && <Results report={own.report} />}
      <p role="status" class="editor-conclusion">
        {own && conclusionOf(own)}
      </p>
      {own?.report && own.text !== draft.text.value && (
        <p class="workshop-note">The level has changed since this test.</p>
      )}
      {par && <Button onPress={() => draft.change({ parSeconds: par })}>Set par to {par} s</Button>}
    </>
  );
}
