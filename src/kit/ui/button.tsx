import type { ComponentChildren, VNode } from 'preact';
import { useRef } from 'preact/hooks';
import { Hint } from './prompts.tsx';

interface ButtonProps {
  /** If it returns a promise, further presses do nothing until that is settled. */
  readonly onPress: () => unknown;
  /** The menu's default, which Enter presses. */
  readonly primary?: boolean;
  /** What also does this: `Enter`, `Esc` or an action. */
  readonly hint?: string;
  readonly disabled?: boolean;
  /** It has come under the pointer, or taken the focus. */
  readonly onConsider?: () => void;
  readonly children: ComponentChildren;
}

export function Button(props: ButtonProps): VNode {
  const { onPress, primary = false, hint, disabled, onConsider, children } = props;
  const isBusy = useRef(false);

  async function press(): Promise<void> {
    if (isBusy.current) return;
    isBusy.current = true;
    try {
      const work = onPress();
      if (work instanceof Promise) await work;
    } finally {
      isBusy.current = false;
    }
  }

  return (
    <button
      type="button"
      class="button"
      data-default={primary || undefined}
      disabled={disabled}
      onClick={press}
      onFocus={onConsider}
      onPointerEnter={onConsider}
    >
      <span>{children}</span>
      {hint && <Hint of={hint} />}
    </button>
  );
}
