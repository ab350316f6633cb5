import './paddle-bar.css';
import type { VNode } from 'preact';
import { Picture } from '../../../../../kit/ui/picture.tsx';
import { paddleCondition } from '../../../sim/queries.ts';
import type { RushState } from '../../../sim/rush/state.ts';
import { TEDDY_ICON } from '../../art/icons.ts';
import { PADDLE_COLOURS } from '../../art/paddle.ts';

/** What a mend of so much would really add. */
export function mendOf({ rules, paddle }: RushState, amount: number): number {
  return Math.min(amount, rules.paddle.maxWidth - paddle.width);
}

/** The paddle in the outline of the widest, with the ends that a change would cut off or add. */
export function paddleShape(state: RushState, change: number): VNode {
  const { rules, paddle } = state;
  const width = Math.max(0, paddle.width + change);
  const share = (pixels: number): string => `${(100 * pixels) / rules.paddle.maxWidth}%`;
  const colour = PADDLE_COLOURS[paddleCondition({ ...state, paddle: { ...paddle, width } })];
  return (
    <span class="rush-paddle">
      <i
        class={change > 0 ? 'is-mended' : 'is-cut'}
        style={{ width: share(Math.max(width, paddle.width)) }}
      />
      <i
        class="is-kept"
        style={{ width: share(Math.min(width, paddle.width)), '--fill': colour }}
      />
    </span>
  );
}

/** The purse. `change` is what the answer in hand would do to it. */
export function paddleBar(state: RushState, change = 0): VNode {
  const { width } = state.paddle;
  const { minWidth } = state.rules.paddle;
  return (
    <div class="rush-purse">
      <Picture drawing={TEDDY_ICON} />
      {paddleShape(state, change)}
      <strong data-testid="purse">
        <span class="spoken">Paddle: </span>
        {width}
        {change !== 0 && <b class={change > 0 ? 'is-more' : undefined}> → {width + change}</b>} px
        {width + change < minWidth && <b>, but {minWidth} is the least</b>}
      </strong>
    </div>
  );
}
