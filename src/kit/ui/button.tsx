import type { ComponentChildren, VNode } from 'preact';
import { Hint } from './prompts.tsx';

interface ButtonProps {
  readonly onPress: () => void;
  /** The menu's default, which Enter presses. */
  readonly primary?: boolean;
  /** What also does this: `Enter`, `Esc` or an action. */
  readonly hint?: string;
  readonly children: ComponentChildren;
}

export function Button({ onPress, primary = false, hint, children }: ButtonProps): VNode {
  return (
    <button type="button" class="button" data-default={primary || undefined} onClick={onPress}>
      <span>{children}</span>
      {hint && <Hint of={hint} />}
    </button>
  );
}
