import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Point } from '../../engine/collision.ts';
import { device } from '../devices/in-hand.ts';
import { isForGame } from '../devices/keys.ts';
import { controlsOf, nextInGrid, nextInOrder } from './focus.ts';
import { useGuard } from './use-guard.ts';

interface MenuProps {
  readonly label: string;
  readonly class?: string;
  /** For a menu that appears in mid-fight: at first, clicks and steering meant for the game do nothing. */
  readonly interrupts?: boolean;
  /** How long that lasts. */
  readonly guardMs?: number;
  /** Its controls stand in several rows, which up and down move between. */
  readonly isGrid?: boolean;
  readonly children: ComponentChildren;
}

const GUARD_MS = 600;

const DIRECTIONS: Readonly<Record<string, Point>> = {
  ArrowUp: { x: 0, y: -1 },
  ArrowLeft: { x: -1, y: 0 },
  KeyW: { x: 0, y: -1 },
  KeyA: { x: -1, y: 0 },
  ArrowDown: { x: 0, y: 1 },
  ArrowRight: { x: 1, y: 0 },
  KeyS: { x: 0, y: 1 },
  KeyD: { x: 1, y: 0 },
};

/** A slider keeps the arrows that it needs. */
function keepsArrow(focused: Element | null, code: string): boolean {
  return (
    Boolean(focused?.matches('input[type=range]')) &&
    (code === 'ArrowLeft' || code === 'ArrowRight')
  );
}

/** Letters, and left and right, belong to a text box. Up and down still lead out of it. */
function isForMenu(event: KeyboardEvent): boolean {
  const isVertical = event.code === 'ArrowUp' || event.code === 'ArrowDown';
  return isForGame(event) || (isVertical && !event.isComposing && !event.altKey);
}

function defaultOf(menu: HTMLElement): HTMLElement | undefined {
  // A text box is a good start only for someone with keys to type on.
  const first =
    device.peek() === 'keyboard' ? menu.querySelector<HTMLElement>('[data-first]') : null;
  return first ?? menu.querySelector<HTMLElement>('[data-default]') ?? controlsOf(menu)[0];
}

/**
 * A screen of choices that the arrow keys move through. They start at `data-first`, or else at
 * `data-default`.
 */
export function Menu({
  label,
  class: className = '',
  interrupts = false,
  guardMs = GUARD_MS,
  isGrid = false,
  children,
}: MenuProps): VNode {
  const element = useRef<HTMLDivElement>(null);
  const guarded = useGuard(interrupts ? guardMs : 0);

  useLayoutEffect(() => {
    const menu = element.current;
    if (!menu) return;
    defaultOf(menu)?.focus({ preventScroll: true });

    function onKeyDown(event: KeyboardEvent): void {
      if (!menu || !isForMenu(event) || menu.closest('[inert]')) return;
      const isStray =
        (event.code === 'Space' && interrupts) || (event.key === 'Enter' && event.repeat);
      if (isStray) event.preventDefault();
      // After a click on the backdrop nothing has the focus, and Enter still means the default.
      if (event.key === 'Enter' && !menu.contains(document.activeElement)) defaultOf(menu)?.focus();

      const direction = DIRECTIONS[event.code];
      if (!direction || keepsArrow(document.activeElement, event.code)) return;
      event.preventDefault();
      if (event.repeat || menu.dataset.guarded === 'true') return;
      const next = isGrid ? nextInGrid : nextInOrder;
      next(controlsOf(menu), document.activeElement, direction)?.focus();
    }
    document.addEventListener('keydown', onKeyDown);
    return (): void => document.removeEventListener('keydown', onKeyDown);
  }, [interrupts, isGrid]);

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
