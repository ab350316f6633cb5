import type { RefObject } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { doInTurn } from '../turns.ts';
import { focusDefault } from './use-focus.ts';

/**
 * A large menu is too much for one frame. One that is `gradual` is made closed, is then laid out
 * unseen, and is then painted. A key opens it at once. Gives whether it is open from the start.
 */
export function useEntrance(
  element: RefObject<HTMLDialogElement | null>,
  gradual: boolean,
): boolean {
  const [startsOpen] = useState(!gradual);

  useLayoutEffect(() => {
    const dialog = element.current;
    if (!dialog || startsOpen) return;
    const layOut = (): void => {
      dialog.toggleAttribute('data-unseen', true);
      dialog.open = true;
      // What is unseen is laid out only if it is measured.
      dialog.firstElementChild?.getBoundingClientRect();
    };
    const show = (): void => {
      stopWaiting();
      dialog.removeAttribute('data-unseen');
      dialog.open = true;
      focusDefault(dialog);
    };
    const callOffs = [doInTurn(layOut), doInTurn(show)];
    function stopWaiting(): void {
      for (const callOff of callOffs) callOff();
      removeEventListener('keydown', show, true);
    }
    addEventListener('keydown', show, true);
    return stopWaiting;
  }, [element, startsOpen]);

  return startsOpen;
}
