import type { ComponentChildren, VNode } from 'preact';
import { useRef } from 'preact/hooks';
import { TakesTurns } from '../turns.ts';
import { useEntrance } from './use-entrance.ts';
import { useFocus } from './use-focus.ts';
import { useGuard } from './use-guard.ts';

interface MenuProps {
  readonly label: string;
  readonly class?: string;
  /** For a menu that appears in mid-fight: at first, clicks and steering meant for the game do nothing. */
  readonly interrupts?: boolean;
  /** How long that lasts. */
  readonly guardMs?: number;
  readonly children: ComponentChildren;
}

const GUARD_MS = 600;

/** A screen of choices. It is not modal: notices, and a panel docked beside it, go on working. */
export function Menu({
  label,
  class: className = '',
  interrupts = false,
  guardMs = GUARD_MS,
  children,
}: MenuProps): VNode {
  const element = useRef<HTMLDialogElement>(null);
  const guarded = useGuard(interrupts ? guardMs : 0);
  const startsOpen = useEntrance(element, interrupts);
  useFocus(element);

  return (
    <dialog
      ref={element}
      open={startsOpen}
      aria-label={label}
      class={`menu ${className}`}
      data-guarded={guarded}
    >
      <TakesTurns.Provider value={interrupts}>{children}</TakesTurns.Provider>
    </dialog>
  );
}
