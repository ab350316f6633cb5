import './medal.css';
import type { VNode } from 'preact';
import type { Progress, Trophy } from '../../engine/trophies.ts';
import type { TrophyCase } from '../../kit/trophy-case.ts';
import { Picture } from '../../kit/ui/picture.tsx';
import { describeProgress, shareOf } from './standing.ts';

interface MedalProps {
  readonly trophyCase: TrophyCase;
  readonly trophy: Trophy;
  readonly isEarned: boolean;
}

export function Medal({ trophyCase, trophy, isEarned }: MedalProps): VNode {
  const emblem = trophyCase.emblems[trophy.id];
  return (
    <span class={isEarned ? 'medal is-earned' : 'medal'} aria-hidden="true">
      {emblem && <Picture drawing={emblem} />}
    </span>
  );
}

/** Nothing until there is some progress. */
export function ProgressLine(props: { trophy: Trophy; progress: Progress }): VNode | null {
  const { trophy, progress } = props;
  const share = shareOf(trophy, progress);
  if (share === 0) return null;
  return (
    <span class="trophy-progress" style={{ '--share': share }}>
      {describeProgress(trophy, progress)}
    </span>
  );
}
