import type { CurvesBySkill, Played, Target } from '../../../engine/subject/subject.ts';
import { type WinBands, winTargets } from '../../../lab/core/win-bands.ts';

const WIN_BANDS: WinBands = {
  0: { novice: [0.02, 0.2], average: [0.25, 0.55], expert: [0.6, 0.9] },
  5: { expert: [0, 0.24] },
};

export function rushTargetsOf(curves: CurvesBySkill, { options }: Played): Target[] {
  if ((options.level ?? 1) !== 1) return [];
  return winTargets(WIN_BANDS, curves, Number(options.danger ?? 0));
}
