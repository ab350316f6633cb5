import type { ComponentChildren, VNode } from 'preact';

interface ButtonProps {
  readonly onPress: () => void;
  /** The menu's default, which Enter presses. */
  readonly primary?: boolean;
  /** The key that also does this. */
  readonly hint?: string;
  readonly children: ComponentChildren;
}

export function Button({ onPress, primary = false, hint, children }: ButtonProps): VNode {
  return (
    <button type="button" class="button" data-default={primary || undefined} onClick={onPress}>
      <span>{children}</span>
      {hint && <kbd>{hint}</kbd>}
    </button>
  );
}
