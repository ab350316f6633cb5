import { useLayoutEffect, useState } from 'preact/hooks';
import { doInTurn } from '../turns.ts';

/**
 * For what is costly to show, and changes in a frame that is full already. Gives whether `awaited`
 * has been given a later frame to itself. With nothing awaited it is false.
 */
export function useTurn(awaited: object | undefined): boolean {
  const [given, setGiven] = useState<object | undefined>(undefined);
  useLayoutEffect(
    () => awaited && doInTurn(() => setGiven(awaited), { endsTurn: true }),
    [awaited],
  );
  return awaited !== undefined && awaited === given;
}
