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
    const open = (): void => {
      stopWaiting();
      dialog.toggleAttribute('data-unseen', true);
      dialog.open = true;
      focusDefault(dialog);
      doInTurn(() => dialog.removeAttribute('data-unseen'));
    };
    const callOff = doInTurn(open);
    function stopWaiting(): void {
      callOff();
      removeEventListener('keydown', open, true);
    }
    addEventListener('keydown', open, true);
    return stopWaiting;
  }, [element, startsOpen]);

  return startsOpen;
}
