/** Spreads a menu's costly work over its first frames, while it is still fading in. */
import { type Context, createContext } from 'preact';

/** Whether the pictures inside are painted in turn. Any others are there in their first frame. */
export const TakesTurns: Context<boolean> = createContext(false);

const FRAME_MS = 17;
const TURN_MS = 2;

const waiting = new Set<() => void>();
let isTurnComing = false;

function giveTurn(): void {
  const until = performance.now() + TURN_MS;
  try {
    for (const work of waiting) {
      waiting.delete(work);
      work();
      if (performance.now() >= until) break;
    }
  } finally {
    isTurnComing = waiting.size > 0;
    if (isTurnComing) setTimeout(giveTurn, FRAME_MS);
  }
}

/** Does the work in a later frame, once what came before it is done. Gives a way to call it off. */
export function doInTurn(work: () => void): () => void {
  waiting.add(work);
  if (!isTurnComing) setTimeout(giveTurn, FRAME_MS);
  isTurnComing = true;
  return () => waiting.delete(work);
}

/** Work that is less urgent keeps out of these frames. */
export function areTurnsTaken(): boolean {
  return isTurnComing;
}
