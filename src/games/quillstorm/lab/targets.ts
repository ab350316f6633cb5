/** What each mode is meant to show when bots play it. */
import type { Curve } from '../../../engine/subject/curve.ts';
import type { CurvesBySkill, Played, Target } from '../../../engine/subject/subject.ts';
import { formatFigure } from '../../../lab/core/figures.ts';
import { medianOf } from '../../../lab/core/statistics.ts';
import { type Band, isWithin, type WinBands, winTargets } from '../../../lab/core/win-bands.ts';
import { ACTS } from './gauges.ts';

const LEAST_EXPERT_SWARM_SHARE = 0.2;
const MOST_EMPTY_SHARE = 0.35;

const WIN_BANDS: WinBands = {
  0: { mindless: [0, 0], novice: [0.02, 0.2], average: [0.25, 0.55], expert: [0.6, 0.9] },
  10: { expert: [0.02, 0.15] },
};
const LEAST_ACT_LOSS_SHARE = 0.1;
const BOSS_SECONDS: Band = [30, 75];

function reachesSwarm({ gauges }: Curve): Target {
  const share = gauges.swarmShare ?? 0;
  return {
    aim: 'The expert reaches the swarm in at least one run in five',
    found: formatFigure(share, 'share'),
    isMet: share >= LEAST_EXPERT_SWARM_SHARE,
  };
}

function swarmEnds(curves: CurvesBySkill, minutes: number): Target {
  const longest = Math.max(
    ...Object.values(curves).map(({ gauges }) => gauges.longestSwarmSeconds ?? 0),
  );
  return {
    aim: `No bot survives ${minutes} minutes of the swarm`,
    found: `${formatFigure(longest, 'seconds')} at most`,
    isMet: longest < minutes * 60,
  };
}

function hasAmmo({ gauges }: Curve): Target {
  const share = gauges.emptyShare ?? 0;
  return {
    aim: 'The average bot is out of ammo for under 35% of its fighting time',
    found: formatFigure(share, 'share'),
    isMet: share < MOST_EMPTY_SHARE,
  };
}

function skillPays({ mindless, expert }: CurvesBySkill, share: number): Target | undefined {
  if (!mindless || !expert) return undefined;
  const best = mindless.scores.reduce((most, score) => Math.max(most, score));
  const median = medianOf(expert.scores) ?? 0;
  return {
    aim: `The mindless script's best score is under ${share === 1 ? '' : `${formatFigure(share, 'share')} of `}the expert's median`,
    found: `${formatFigure(best, 'count')} against ${formatFigure(median, 'count')}`,
    isMet: best < median * share,
  };
}

function actsAllBite({ gauges }: Curve): Target {
  const shares = ACTS.map((act) => gauges[`act${act}LossShare`] ?? null);
  return {
    aim: "Every act ends at least a tenth of the average bot's lost runs",
    found: shares.map((share) => formatFigure(share, 'share')).join(', '),
    isMet: shares.every((share) => share !== null && share >= LEAST_ACT_LOSS_SHARE),
  };
}

function bossesLast({ gauges }: Curve): Target {
  const times = ACTS.map((act) => gauges[`act${act}BossSeconds`] ?? null);
  return {
    aim: `Each boss can be hurt for ${BOSS_SECONDS.join('–')} s of the average bot's median fight`,
    found: times.map((time) => formatFigure(time, 'seconds')).join(', '),
    isMet: times.every((time) => time !== null && isWithin(time, BOSS_SECONDS)),
  };
}

function ascentTargets(curves: CurvesBySkill, danger: number): (Target | undefined)[] {
  const { average } = curves;
  const bands = winTargets(WIN_BANDS, curves, danger);
  if (danger > 0) return bands;
  return [
    ...bands,
    average && actsAllBite(average),
    average && bossesLast(average),
    skillPays(curves, 0.5),
  ];
}

/** The first rule set's swarm is warded, and so ends sooner; nor did it reward skill. */
function standardTargets(curves: CurvesBySkill, isFirst: boolean): (Target | undefined)[] {
  const { average, expert } = curves;
  return [
    expert && reachesSwarm(expert),
    swarmEnds(curves, isFirst ? 5 : 6),
    average && hasAmmo(average),
    isFirst ? undefined : skillPays(curves, 1),
  ];
}

export function targetsOf(curves: CurvesBySkill, { mode, rules, options }: Played): Target[] {
  if ((options.level ?? 1) !== 1 || mode === 'endless') return [];
  const targets =
    mode === 'ascent'
      ? ascentTargets(curves, Number(options.danger ?? 0))
      : standardTargets(curves, rules === 'standard-1');
  return targets.filter((target) => target !== undefined);
}
