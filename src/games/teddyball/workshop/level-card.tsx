import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { readLevel } from '../level/read.ts';
import { editAddress, playAddress } from './addresses.ts';
import type { MyLevel } from './my-levels.ts';
import { Thumbnail } from './thumbnail.tsx';
import { titleOf } from './words.ts';

interface LevelCardProps {
  readonly mine: MyLevel;
  /** Its place in a pack, from 1. */
  readonly number: number | undefined;
  readonly showMore: () => void;
}

export function LevelCard({ mine, number, showMore }: LevelCardProps): VNode {
  const { id, text, fault, isCleared } = mine;
  const { level } = useMemo(() => readLevel(text), [text]);
  const title = titleOf(level);
  return (
    <li class={fault ? 'workshop-card is-faulty' : 'workshop-card'}>
      <Thumbnail level={level} />
      {isCleared && <span class="workshop-badge">✓ Cleared</span>}
      <h3>
        {number !== undefined && `${number} · `}
        <bdi>{title}</bdi>
      </h3>
      {level.author && (
        <p class="workshop-note">
          by <bdi>{level.author}</bdi>
        </p>
      )}
      {fault && <p class="fault">Not playable. {fault}</p>}
      <div class="workshop-card-buttons">
        {!fault && (
          <a class="button button-bright" href={playAddress(id)} aria-label={`Play ${title}`}>
            Play
          </a>
        )}
        <a class="button" href={editAddress(id)} aria-label={`Edit ${title}`}>
          Edit
        </a>
        <button type="button" class="button" aria-label={`More for ${title}`} onClick={showMore}>
          More
        </button>
      </div>
    </li>
  );
}
