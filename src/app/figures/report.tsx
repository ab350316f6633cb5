/** One mode's charts. It is fetched, with the chart library, only once there is a run to show. */
import type { ComponentChildren, VNode } from 'preact';
import { optionsOf, type RuleSet } from '../../engine/rule-set.ts';
import type { Coach } from '../../kit/coach.ts';
import { counted, formatDay, formatNumber } from '../../kit/ui/format.ts';
import type { RunNote } from '../data/past-run.ts';
import { practiceAddress } from '../route.ts';
import { EndsChart, ScoreChart } from './plots.tsx';
import {
  causesOf,
  endsByStage,
  goodRuns,
  hardestStage,
  isWon,
  type Played,
  picksOf,
} from './tallies.ts';
import { useFacts } from './use-facts.ts';

export interface ReportProps {
  readonly coach: Coach;
  /** The mode's current one. */
  readonly ruleSet: RuleSet;
  /** The newest first. */
  readonly notes: readonly RunNote[];
}

interface Subject extends Omit<ReportProps, 'notes'> {
  readonly runs: readonly Played[];
  /** Until every replay is read, a run that was won may still count as lost. */
  readonly isReading: boolean;
}

interface Bar {
  readonly name: string;
  readonly count: number;
  readonly text: string;
}

const MOST_BARS = 8;
const MOST_SPOKEN_RUNS = 20;

function section(title: string, note: ComponentChildren, content: ComponentChildren): VNode {
  return (
    <section class="figures-part">
      <h2>{title}</h2>
      <p>{note}</p>
      {content}
    </section>
  );
}

function bars(all: readonly Bar[], kind: 'is-lost' | 'is-won'): VNode {
  const most = Math.max(1, ...all.map(({ count }) => count));
  return (
    <ul class={`figures-bars ${kind}`}>
      {all.slice(0, MOST_BARS).map(({ name, count, text }) => (
        <li key={name} style={{ '--share': count / most }}>
          <span>{name}</span> <b>{text}</b>
        </li>
      ))}
    </ul>
  );
}

function totals({ coach, ruleSet, runs, isReading }: Subject): VNode {
  const noun = coach.stageNoun(ruleSet.rules).toLowerCase();
  const figures = {
    Runs: runs.length,
    Wins: isReading ? undefined : runs.filter(isWon).length,
    'Top score': Math.max(...runs.map(({ score }) => score)),
    [`Furthest ${noun}`]: Math.max(...runs.map(({ stage }) => stage)),
  };
  return (
    <dl class="figures-totals">
      {Object.entries(figures).map(([label, value]) => (
        <div key={label}>
          <dt>{label}</dt>
          <dd>{value === undefined ? '…' : formatNumber(value)}</dd>
        </div>
      ))}
    </dl>
  );
}

function scores({ coach, ruleSet, runs }: Subject): VNode {
  const noun = coach.stageNoun(ruleSet.rules).toLowerCase();
  // Each level of a campaign has a best of its own.
  const showsBest = !coach.game.modes[ruleSet.mode]?.levelBoards;
  const key = [
    'A star is a win.',
    coach.describeWin?.(ruleSet.rules),
    showsBest && 'The line is the best so far.',
    runs.some(({ rules }) => rules !== ruleSet.name) && 'Hollow ones had earlier rules.',
  ];
  return section(
    'Scores over time',
    key.filter(Boolean).join(' '),
    <>
      <ScoreChart runs={[...runs].reverse()} currentRules={ruleSet.name} showsBest={showsBest} />
      <ul class="spoken" aria-label="The latest runs">
        {runs.slice(0, MOST_SPOKEN_RUNS).map((run) => (
          <li key={run.id}>
            {formatDay(run.at)}: {formatNumber(run.score)} points, {noun} {run.stage}
            {isWon(run) && ', won'}
          </li>
        ))}
      </ul>
    </>,
  );
}

function endings({ coach, ruleSet, runs, isReading }: Subject): VNode {
  const noun = coach.stageNoun(ruleSet.rules);
  const ends = endsByStage(runs);
  const hardest = isReading ? undefined : hardestStage(ends);
  const canPractise = hardest && hardest.stage <= optionsOf(ruleSet).level.most;
  const verdict = hardest
    ? `${noun} ${hardest.stage} has stopped you most: ${counted(hardest.lost, 'time')}.`
    : 'You have won every one.';
  return section(
    'Where runs end',
    isReading ? `Runs by their last ${noun.toLowerCase()}.` : verdict,
    <>
      <EndsChart ends={ends} />
      <ul class="spoken">
        {ends.map(({ stage, lost, won }) => (
          <li key={stage}>{`${noun} ${stage}: ${lost} lost, ${won} won`}</li>
        ))}
      </ul>
      {canPractise && (
        <a class="button" href={practiceAddress(coach.game.id, ruleSet.mode, hardest.stage)}>
          Practise {noun.toLowerCase()} {hardest.stage}
        </a>
      )}
    </>,
  );
}

function causes({ coach, ruleSet, runs }: Subject): ComponentChildren {
  const counts = causesOf(runs, (id) => coach.nameCause(ruleSet.rules, id) ?? id);
  const all = counts.map(([name, count]) => ({ name, count, text: counted(count, 'run') }));
  return all.length > 0 && section('What ends them', 'The last blow.', bars(all, 'is-lost'));
}

function picks({ coach, ruleSet, runs, isReading }: Subject): ComponentChildren {
  const kind = coach.picksOf?.(ruleSet.rules);
  const counts = picksOf(runs, goodRuns(runs));
  if (!kind || counts.length === 0 || (isReading && !runs.some(isWon))) return null;
  const all = counts.map(({ id, good, held }) => ({
    name: kind.nameOf(ruleSet.rules, id) ?? id,
    count: good,
    text: `${good} of ${held}`,
  }));
  const [title, note] = runs.some(isWon)
    ? ['you win with', 'Wins, of the runs that held each.']
    : ['that take you furthest', 'No win yet. Your best runs, of those that held each.'];
  return section(`${kind.title} ${title}`, note, bars(all, 'is-won'));
}

export function Report({ coach, ruleSet, notes }: ReportProps): VNode {
  const { facts, left } = useFacts(coach, notes);
  const runs = notes
    .map((note) => ({ ...note, facts: facts.get(note.id) }))
    // A pair's sum is not the player's own score.
    .filter((run) => (run.facts?.players ?? 1) === 1);
  if (runs.length === 0) return <p class="records-note">Only runs of one player are charted.</p>;

  const subject = { coach, ruleSet, runs, isReading: left > 0 };
  const unread = runs.filter((run) => !run.facts).length;
  return (
    <div class="figures-report" aria-busy={left > 0}>
      {unread > 0 && (
        <p class="records-note">
          {left > 0
            ? `Reading ${counted(left, 'replay')} for wins, causes and builds…`
            : `Wins, causes and builds leave out ${counted(unread, 'replay')} that could not be read.`}
        </p>
      )}
      {totals(subject)}
      {scores(subject)}
      {endings(subject)}
      {causes(subject)}
      {picks(subject)}
    </div>
  );
}
