import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { isForGame } from '../devices/keys.ts';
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

const FOCUS_STEPS: Readonly<Record<string, number>> = {
  ArrowUp: -1,
  ArrowLeft: -1,
  KeyW: -1,
  KeyA: -1,
  ArrowDown: 1,
  ArrowRight: 1,
  KeyS: 1,
  KeyD: 1,
};

function controlsOf(menu: HTMLElement): HTMLElement[] {
  return [...menu.querySelectorAll<HTMLElement>('button, a[href], input')];
}

/** A slider keeps the arrows that it needs. */
function keepsArrow(focused: Element | null, code: string): boolean {
  return (
    Boolean(focused?.matches('input[type=range]')) &&
    (code === 'ArrowLeft' || code === 'ArrowRight')
  );
}

/** A screen of choices that the arrow keys move through. `data-default` marks where they start. */
export function Menu({
  label,
  class: className = '',
  interrupts = false,
  guardMs = GUARD_MS,
  children,
}: MenuProps): VNode {
  const element = useRef<HTMLDivElement>(null);
  const guarded = useGuard(interrupts ? guardMs : 0);

  useLayoutEffect(() => {
    const menu = element.current;
    if (!menu) return;
    const first = menu.querySelector<HTMLElement>('[data-default]') ?? controlsOf(menu)[0];
    first?.focus({ preventScroll: true });

    function onKeyDown(event: KeyboardEvent): void {
      if (!menu || !isForGame(event)) return;
      const isStray =
        (event.code === 'Space' && interrupts) || (event.key === 'Enter' && event.repeat);
      if (isStray) event.preventDefault();
      // After a click on the backdrop nothing has the focus, and Enter still means the default.
      if (event.key === 'Enter' && !menu.contains(document.activeElement)) first?.focus();

      const step = FOCUS_STEPS[event.code];
      if (!step || keepsArrow(document.activeElement, event.code)) return;
      event.preventDefault();
      if (event.repeat || menu.dataset.guarded === 'true') return;
      const controls = controlsOf(menu);
      const index = controls.indexOf(document.activeElement as HTMLElement);
      controls.at((index + step) % controls.length)?.focus();
    }
    document.addEventListener('keydown', onKeyDown);
    return (): void => document.removeEventListener('keydown', onKeyDown);
  }, [interrupts]);

  return (
    <div
      ref={element}
      role="dialog"
      aria-label={label}
      class={`menu ${className}`}
      data-guarded={guarded}
    >
      {children}
    </div>
  );
}
