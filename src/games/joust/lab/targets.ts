/** What the default mode is meant to show when bots play it. */
import type { CurvesBySkill, Played, Target } from '../../../engine/subject/subject.ts';

const LEAST_WIN_SHARE = 0.1;
const MOST_WIN_SHARE = 0.35;

export function targetsOf({ expert }: CurvesBySkill, { rules }: Played): Target[] {
  if (rules !== 'tuned-2' || !expert) return [];
  const share = expert.wins / expert.runs;
  return [
    {
      aim: `The expert wins ${100 * LEAST_WIN_SHARE}–${100 * MOST_WIN_SHARE}% of its runs`,
      found: `${expert.wins} of ${expert.runs}`,
      isMet: share >= LEAST_WIN_SHARE && share <= MOST_WIN_SHARE,
    },
  ];
}
