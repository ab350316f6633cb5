/** Targets for how often each skill wins a mode that has dangers. */
import { ALL_SKILLS, type Skill } from '../../engine/bots/limits.ts';
import type { CurvesBySkill, Target } from '../../engine/subject/subject.ts';

export type Band = readonly [least: number, most: number];

/** The share of runs won, by danger and skill. */
export type WinBands = Readonly<Record<number, Partial<Record<Skill, Band>>>>;

export function isWithin(value: number, [least, most]: Band): boolean {
  return value >= least && value <= most;
}

function describeBand(band: Band): string {
  if (band[1] === 0) return 'no run';
  return `${band.map((share) => Math.round(share * 100)).join('–')}% of its runs`;
}

export function winTargets(bands: WinBands, curves: CurvesBySkill, danger: number): Target[] {
  return ALL_SKILLS.flatMap((skill) => {
    const curve = curves[skill];
    const band = bands[danger]?.[skill];
    if (!curve || !band) return [];
    return {
      aim: `At danger ${danger} the ${skill} bot wins ${describeBand(band)}`,
      found: `${curve.wins} of ${curve.runs}`,
      isMet: isWithin(curve.wins / curve.runs, band),
    };
  });
}
