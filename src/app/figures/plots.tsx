/** The two charts that have axes. Each is a picture, and its caller says the same in words. */
import * as Plot from '@observablehq/plot';
import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { formatDay, formatNumber } from '../../kit/ui/format.ts';
import { isWon, type Played, type StageCount } from './tallies.ts';

const LOST = 'var(--lost)';
const WON = 'var(--won)';
const SHORT_NUMBERS = new Intl.NumberFormat('en', { notation: 'compact' });
const SHORT_DAYS = new Intl.DateTimeFormat('en-GB', { day: 'numeric', month: 'short' });
/** A chart has room for at least this many runs or stages, so that a few are not spread thin. */
const LEAST_SPAN = 10;

/** The room that there is, in pixels. */
interface Room {
  readonly width: number;
  readonly em: number;
}

interface ChartProps {
  readonly options: (room: Room) => Plot.PlotOptions;
  /** It is drawn again when this changes, or its room does. */
  readonly shows: string;
}

function Chart({ options, shows }: ChartProps): VNode {
  const host = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const element = host.current;
    if (!element) return;
    const observer = new ResizeObserver(() => {
      const em = Number.parseFloat(getComputedStyle(element).fontSize);
      const { clientWidth: width, clientHeight: height } = element;
      const margins = {
        marginTop: em,
        marginRight: em,
        marginBottom: 2 * em,
        marginLeft: 3.2 * em,
      };
      const svg = Plot.plot({ width, height, ...margins, ...options({ width, em }) });
      // The site's content policy allows no inline style sheet.
      svg.querySelector('style')?.remove();
      element.replaceChildren(svg);
    });
    observer.observe(element);
    return (): void => observer.disconnect();
  }, [shows]);
  return <div ref={host} class="figures-chart" aria-hidden="true" />;
}

/** The first run of each day, but none so near another that their labels would touch. */
function dayTicks(runs: readonly Played[], leastGap: number): number[] {
  const ticks: number[] = [];
  let lastDay = '';
  for (const [place, { at }] of runs.entries()) {
    const day = formatDay(at);
    if (day !== lastDay && place - (ticks.at(-1) ?? -Infinity) >= leastGap) ticks.push(place);
    lastDay = day;
  }
  return ticks;
}

interface ScoreChartProps {
  /** The oldest first. */
  readonly runs: readonly Played[];
  readonly currentRules: string;
  readonly showsBest: boolean;
}

export function ScoreChart({ runs, currentRules, showsBest }: ScoreChartProps): VNode {
  const bests = new Map<string, number>();
  const rows = runs.map((run, place) => {
    const best = Math.max(run.score, bests.get(run.rules) ?? 0);
    bests.set(run.rules, best);
    return { ...run, place, best, colour: isWon(run) ? WON : LOST };
  });
  const span = Math.max(LEAST_SPAN, runs.length - 1);

  const options = ({ width, em }: Room): Plot.PlotOptions => ({
    x: {
      domain: [0, span],
      inset: em,
      label: null,
      ticks: dayTicks(runs, (span * 5 * em) / width),
      tickFormat: (place) => SHORT_DAYS.format(runs[place]?.at),
    },
    y: {
      domain: [0, Math.max(LEAST_SPAN, ...bests.values())],
      nice: true,
      grid: true,
      label: null,
      ticks: 4,
      tickSize: 0,
      tickFormat: SHORT_NUMBERS.format,
    },
    color: { type: 'identity' },
    symbol: { type: 'identity' },
    marks: [
      Plot.line(showsBest ? rows : [], {
        x: 'place',
        y: 'best',
        z: 'rules',
        curve: 'step-after',
        stroke: 'var(--cream)',
        strokeOpacity: 0.55,
        strokeWidth: em / 8,
      }),
      Plot.dot(rows, {
        x: 'place',
        y: 'score',
        r: em * (runs.length > 100 ? 0.2 : 0.32),
        symbol: (run: Played) => (isWon(run) ? 'star' : 'circle'),
        stroke: 'colour',
        fill: 'colour',
        fillOpacity: ({ rules }) => (rules === currentRules ? 1 : 0),
        title: ({ score, at }) => `${formatNumber(score)} points, ${formatDay(at)}`,
      }),
    ],
    opacity: { domain: [0, 1] },
  });
  return <Chart options={options} shows={runs.map((run) => run.id + isWon(run)).join()} />;
}

export function EndsChart({ ends }: { readonly ends: readonly StageCount[] }): VNode {
  const last = Math.max(LEAST_SPAN, ends.at(-1)?.stage ?? 0);
  const most = Math.max(...ends.map(({ lost, won }) => lost + won));
  const across = {
    x1: ({ stage }: StageCount) => stage - 0.4,
    x2: ({ stage }: StageCount) => stage + 0.4,
    title: ({ stage, lost, won }: StageCount) => `${stage}: ${lost} lost, ${won} won`,
  };

  const options = ({ width, em }: Room): Plot.PlotOptions => ({
    x: {
      domain: [0.5, last + 0.5],
      label: null,
      ticks: Math.min(last, width / (3 * em)),
      tickFormat: 'd',
    },
    y: { grid: true, label: null, ticks: Math.min(most, 4), tickSize: 0, tickFormat: 'd' },
    marks: [
      Plot.rect(ends, { ...across, y1: 0, y2: 'lost', fill: LOST }),
      Plot.rect(ends, { ...across, y1: 'lost', y2: ({ lost, won }) => lost + won, fill: WON }),
      Plot.dot(
        ends.filter(({ won }) => won > 0),
        { x: 'stage', y: ({ lost, won }) => lost + won, dy: -em / 2, symbol: 'star', fill: WON },
      ),
      Plot.ruleY([0]),
    ],
  });
  return <Chart options={options} shows={JSON.stringify(ends)} />;
}
