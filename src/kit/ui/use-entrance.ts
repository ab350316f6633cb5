import type { RefObject } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { doInTurn } from '../turns.ts';
import { focusDefault } from './use-focus.ts';

/** A slow device lays out about this many new elements in a quarter of a frame. */
const ELEMENTS_AT_ONCE = 40;

function sizeOf(element: Element): number {
  return element.querySelectorAll('*').length + 1;
}

/** The largest parts of an element that are each small enough to be laid out at once. */
function partsOf(element: Element): Element[] {
  return sizeOf(element) <= ELEMENTS_AT_ONCE ? [element] : [...element.children].flatMap(partsOf);
}

/** Neighbouring parts go together, since each layout has a cost of its own. */
function batchesOf(parts: readonly Element[]): Element[][] {
  const batches: Element[][] = [];
  let room = 0;
  for (const part of parts) {
    if (sizeOf(part) > room) {
      batches.push([]);
      room = ELEMENTS_AT_ONCE;
    }
    batches.at(-1)?.push(part);
    room -= sizeOf(part);
  }
  return batches;
}

function holdBack(parts: readonly Element[], isHeld: boolean): void {
  for (const part of parts) part.toggleAttribute('data-held-back', isHeld);
}

/**
 * A large menu is too much for one frame. One that is `gradual` is made closed, is then laid out
 * unseen, a part at a time, and is then painted. A key opens it at once. Gives whether it is open
 * from the start.
 */
export function useEntrance(
  element: RefObject<HTMLDialogElement | null>,
  gradual: boolean,
): boolean {
  const [startsOpen] = useState(!gradual);

  useLayoutEffect(() => {
    const dialog = element.current;
    if (!dialog || startsOpen) return;
    const parts = [...dialog.children].flatMap(partsOf);
    holdBack(parts, true);

    const layOut = (batch: readonly Element[]): void => {
      holdBack(batch, false);
      dialog.toggleAttribute('data-unseen', true);
      dialog.open = true;
      // What is unseen is laid out only if it is measured.
      batch[0]?.getBoundingClientRect();
    };
    const show = (): void => {
      stopWaiting();
      holdBack(parts, false);
      dialog.removeAttribute('data-unseen');
      dialog.open = true;
      focusDefault(dialog);
    };
    const callOffs = [
      ...batchesOf(parts).map((batch) => doInTurn(() => layOut(batch))),
      doInTurn(show, { endsTurn: true }),
    ];
    function stopWaiting(): void {
      for (const callOff of callOffs) callOff();
      removeEventListener('keydown', show, true);
    }
    addEventListener('keydown', show, true);
    return stopWaiting;
  }, [element, startsOpen]);

  return startsOpen;
}
