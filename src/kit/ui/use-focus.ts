import type { RefObject } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import type { Point } from '../../engine/collision.ts';
import { device } from '../devices/in-hand.ts';
import { isForGame } from '../devices/keys.ts';
import { ARROWS, controlsOf, nextToward } from './focus.ts';
import { topModal } from './top-modal.ts';

interface FocusOptions {
  /** The screen appears in mid-fight, when Space is still meant for the game. */
  readonly interrupts?: boolean;
  /** W, A, S and D do not stand for the arrows. */
  readonly hasOwnLetters?: boolean;
}

const LETTERS: Readonly<Record<string, string>> = {
  KeyW: 'ArrowUp',
  KeyA: 'ArrowLeft',
  KeyS: 'ArrowDown',
  KeyD: 'ArrowRight',
};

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

function defaultOf(screen: HTMLElement): HTMLElement | undefined {
  // A text box is a good start only for someone with keys to type on.
  const first =
    device.peek() === 'keyboard' ? screen.querySelector<HTMLElement>('[data-first]') : null;
  return first ?? screen.querySelector<HTMLElement>('[data-default]') ?? controlsOf(screen)[0];
}

/**
 * Gives a screen the focus, at `data-first` or else `data-default`, and lets the arrows move it as
 * the controls are laid out. A control keeps a key for itself by preventing its default.
 */
export function useFocus(
  element: RefObject<HTMLElement | null>,
  { interrupts = false, hasOwnLetters = false }: FocusOptions = {},
): void {
  useLayoutEffect(() => {
    const screen = element.current;
    if (!screen) return;
    defaultOf(screen)?.focus({ preventScroll: true });
    /** A key that has been held since before this screen does not repeat in it. */
    let pressedHere = '';

    function onKeyDown(event: KeyboardEvent): void {
      const isCovered = topModal.peek()?.contains(screen) === false;
      if (!screen || isCovered) return;
      if (!event.repeat) pressedHere = screen.dataset.guarded === 'true' ? '' : event.code;
      if (event.defaultPrevented) return;

      const focused = controlsOf(screen).find((control) => control === document.activeElement);
      const isStray = event.key === 'Enter' ? event.repeat : event.code === 'Space' && interrupts;
      if (isStray && isForGame(event)) event.preventDefault();
      // After a click on the background nothing has the focus, and Enter still means the default.
      const isOnNothing = document.activeElement?.matches('body, dialog');
      if (event.key === 'Enter' && isOnNothing) defaultOf(screen)?.focus();

      const direction = directionOf(event, hasOwnLetters);
      if (!direction) return;
      event.preventDefault();
      if (event.code !== pressedHere) return;
      (focused ? nextToward(screen, focused, direction) : defaultOf(screen))?.focus();
    }
    document.addEventListener('keydown', onKeyDown);
    return (): void => document.removeEventListener('keydown', onKeyDown);
  }, [element, interrupts, hasOwnLetters]);
}
