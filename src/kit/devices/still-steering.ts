import { isGuarded } from '../ui/presses.ts';
import { type Controls, padCode } from './controls.ts';
import { isForGame } from './keys.ts';

/** Presses that follow each other more closely than this are a rhythm, and not a choice. */
const RHYTHM_MS = 400;

/** Between two clicks of one burst. */
const DRIFT_PIXELS = 60;

/**
 * Returns a test of whether a mouse button going down means the game. On a button of the page it
 * does so only in a burst of shots that has drifted there, and then it makes no click.
 */
export function tellShots(
  isPlaying: () => boolean,
  signal: AbortSignal,
): (down: MouseEvent) => boolean {
  let shot: MouseEvent | undefined;
  let isStray = false;

  function onClick(event: MouseEvent): void {
    if (isStray && event.detail > 0) event.stopPropagation();
    isStray = false;
  }
  addEventListener('click', onClick, { capture: true, signal });

  return (down) => {
    const isOnButton = down.target instanceof Element && down.target.closest('button, a') !== null;
    const isInBurst =
      shot !== undefined &&
      down.timeStamp - shot.timeStamp < RHYTHM_MS &&
      Math.hypot(down.clientX - shot.clientX, down.clientY - shot.clientY) < DRIFT_PIXELS;
    isStray = isOnButton && isInBurst && isPlaying();
    if (isOnButton && !isStray) return false;
    shot = isPlaying() ? down : undefined;
    return true;
  };
}

/**
 * Keeps the game's keys and buttons from a menu that has come up in mid-fight: while it is guarded,
 * and then for as long as the tapping goes on. Enter, Escape and the shortcuts act at once.
 */
export function holdBackSteering(controls: Controls, signal: AbortSignal): void {
  let steeredAt = -Infinity;
  const heldBack = new Set<string>();

  function holdBack(event: Event): void {
    const isSteering = isGuarded() || event.timeStamp - steeredAt < RHYTHM_MS;
    steeredAt = isSteering ? event.timeStamp : -Infinity;
    if (isSteering) event.preventDefault();
  }

  function onKeyDown(event: KeyboardEvent): void {
    const { code, key, repeat, isTrusted } = event;
    if (!isTrusted || event.ctrlKey || event.metaKey) return;
    if (repeat) {
      if (heldBack.has(code)) event.preventDefault();
      return;
    }
    if (controls.isBound(code)) holdBack(event);
    // A hand that has slipped off its keys types no name either.
    else if (isGuarded() && key?.length === 1 && !isForGame(event)) event.preventDefault();
    // Whoever confirms or goes back has seen the menu.
    else if (key === 'Enter' || key === 'Escape') steeredAt = -Infinity;

    if (event.defaultPrevented) heldBack.add(code);
    else heldBack.delete(code);
  }

  const options = { capture: true, signal };
  addEventListener('keydown', onKeyDown, options);
  // Some browsers press a button as Space comes up, whatever became of its going down.
  addEventListener(
    'keyup',
    (event) => heldBack.delete(event.code) && event.preventDefault(),
    options,
  );
  addEventListener(
    'padpress',
    (event) => controls.isBound(padCode(event.detail.seat, event.detail.button)) && holdBack(event),
    options,
  );
}
