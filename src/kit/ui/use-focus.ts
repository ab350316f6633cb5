import type { RefObject } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import type { Point } from '../../engine/collision.ts';
import { device } from '../devices/in-hand.ts';
import { isForGame } from '../devices/keys.ts';
import { ARROWS, controlsOf, nextToward } from './focus.ts';
import { changeScreen } from './presses.ts';
import { topModal } from './top-modal.ts';

interface FocusOptions {
  /** W, A, S and D do not stand for the arrows. */
  readonly hasOwnLetters?: boolean;
}

const LETTERS: Readonly<Record<string, string>> = {
  KeyW: 'ArrowUp',
  KeyA: 'ArrowLeft',
  KeyS: 'ArrowDown',
  KeyD: 'ArrowRight',
};

const PAGE_STEPS: Readonly<Record<string, number>> = { PageUp: -0.9, PageDown: 0.9 };

/** Left and right belong to a slider, a list of choices, and a caret that has room to move. */
function keepsArrow({ target, code, isTrusted, repeat, shiftKey }: KeyboardEvent): boolean {
  const step = ARROWS[code]?.x;
  if (!step || !(target instanceof HTMLElement)) return false;
  if (target.matches('[type=range]')) return true;
  // A gamepad has no caret, and works a list with A.
  if (!isTrusted) return false;
  if (!(target instanceof HTMLInputElement) || target.readOnly) return target.matches('select');
  const end = step < 0 ? 0 : target.value.length;
  return repeat || shiftKey || target.selectionStart !== end || target.selectionEnd !== end;
}

function directionOf(event: KeyboardEvent, hasOwnLetters: boolean): Point | undefined {
  const isChord = event.ctrlKey || event.metaKey || event.altKey;
  if (isChord || event.isComposing || keepsArrow(event)) return undefined;
  const letter = !hasOwnLetters && isForGame(event) ? LETTERS[event.code] : undefined;
  return ARROWS[letter ?? event.code];
}

/** The browser scrolls only what holds the focus, which a list beneath its tabs does not. */
function turnPage(screen: HTMLElement, event: KeyboardEvent): void {
  const step = PAGE_STEPS[event.code];
  if (!step || event.ctrlKey || document.activeElement?.matches('select, [type=range]')) return;
  const list = [...screen.querySelectorAll('*')]
    .reverse()
    .find(
      (part) =>
        part.scrollHeight > part.clientHeight && getComputedStyle(part).overflowY === 'auto',
    );
  if (!list || list.contains(document.activeElement)) return;
  const before = list.scrollTop;
  list.scrollTop += step * list.clientHeight;
  if (list.scrollTop !== before) event.preventDefault();
}

function defaultOf(screen: HTMLElement): HTMLElement | undefined {
  // A text box is a good start only for someone with keys to type on.
  const first =
    device.peek() === 'keyboard' ? screen.querySelector<HTMLElement>('[data-first]') : null;
  return first ?? screen.querySelector<HTMLElement>('[data-default]') ?? controlsOf(screen)[0];
}

export function focusDefault(screen: HTMLElement): void {
  defaultOf(screen)?.focus({ preventScroll: true });
}

/**
 * Gives a screen the focus, at `data-first` or else `data-default`, and lets the arrows move it as
 * the controls are laid out. A control keeps a key for itself by preventing its default.
 */
export function useFocus(
  element: RefObject<HTMLElement | null>,
  { hasOwnLetters = false }: FocusOptions = {},
): void {
  useLayoutEffect(() => {
    const screen = element.current;
    if (!screen) return;
    if (!screen.matches('dialog:not([open])')) focusDefault(screen);
    changeScreen();

    function onKeyDown(event: KeyboardEvent): void {
      const isCovered = topModal.peek()?.contains(screen) === false;
      if (!screen || isCovered || event.defaultPrevented) return;
      turnPage(screen, event);

      const focused = controlsOf(screen).find((control) => control === document.activeElement);
      if (event.key === 'Enter' && event.repeat && isForGame(event)) event.preventDefault();
      // After a click on the background nothing has the focus, and Enter still means the default.
      const isOnNothing = document.activeElement?.matches('body, dialog');
      if (event.key === 'Enter' && isOnNothing) defaultOf(screen)?.focus();

      const direction = directionOf(event, hasOwnLetters);
      if (!direction) return;
      event.preventDefault();
      (focused ? nextToward(screen, focused, direction) : defaultOf(screen))?.focus();
    }
    // On the window, to come after the shortcuts: a player may have given one of them a letter.
    addEventListener('keydown', onKeyDown);
    return (): void => {
      removeEventListener('keydown', onKeyDown);
      changeScreen();
    };
  }, [element, hasOwnLetters]);
}
