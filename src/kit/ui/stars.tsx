import './stars.css';
import type { VNode } from 'preact';

/** Five points round (12, 12.6). It is drawn, since the fonts have no star. */
const STAR = 'M12 2l3.1 6.4 7 1-5.1 4.9 1.2 7L12 18l-6.2 3.3 1.2-7L1.9 9.4l7-1z';

export function Star({ isEarned }: { readonly isEarned: boolean }): VNode {
  return (
    <svg class={isEarned ? 'star is-earned' : 'star'} viewBox="0 0 24 24" aria-hidden="true">
      <path d={STAR} />
    </svg>
  );
}

export function Stars({ stars }: { readonly stars: readonly boolean[] }): VNode {
  const label = `${stars.filter(Boolean).length} of ${stars.length} stars`;
  return (
    <span class="stars" role="img" aria-label={label}>
      {stars.map((isEarned) => (
        <Star isEarned={isEarned} />
      ))}
    </span>
  );
}
