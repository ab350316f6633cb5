/** Spreads costly work over the coming frames, such as a menu's while it is still fading in. */
import { type Context, createContext } from 'preact';

/** Whether the pictures inside are painted in turn. Any others are there in their first frame. */
export const TakesTurns: Context<boolean> = createContext(false);

const TURN_MS = 2;
/** Frames may be slow to come, and a hidden tab has none. */
const LONGEST_WAIT_MS = 34;

interface TurnOptions {
  /** For work that is over at once, and leaves the browser much to lay out or paint. */
  readonly endsTurn?: boolean;
}

interface Task extends TurnOptions {
  work(): void;
}

const waiting = new Set<Task>();
const chores = new Set<Task>();
let isTurnComing = false;

/** A turn comes just after a frame has been painted, so that no two fall in one. */
function awaitTurn(): void {
  const timer = setTimeout(() => {
    cancelAnimationFrame(frame);
    giveTurn();
  }, LONGEST_WAIT_MS);
  const frame = requestAnimationFrame(() => {
    clearTimeout(timer);
    setTimeout(giveTurn);
  });
}

function takeNext(): Task | undefined {
  const queue = waiting.size > 0 ? waiting : chores;
  const [task] = queue;
  if (task) queue.delete(task);
  return task;
}

function giveTurn(): void {
  const until = performance.now() + TURN_MS;
  try {
    for (let task = takeNext(); task; task = takeNext()) {
      task.work();
      if (task.endsTurn || performance.now() >= until) break;
    }
  } finally {
    isTurnComing = waiting.size + chores.size > 0;
    if (isTurnComing) awaitTurn();
  }
}

function join(queue: Set<Task>, task: Task): () => void {
  queue.add(task);
  if (!isTurnComing) awaitTurn();
  isTurnComing = true;
  return () => queue.delete(task);
}

/** Does the work in a later frame, once what came before it is done. Gives a way to call it off. */
export function doInTurn(work: () => void, options?: TurnOptions): () => void {
  return join(waiting, { work, ...options });
}

/** For tidying up, which nobody waits for. All other work goes first. */
export function doLast(work: () => void): void {
  join(chores, { work });
}

/** For one who is about to need the memory that they free. */
export function finishChores(): void {
  for (const chore of chores) {
    chores.delete(chore);
    chore.work();
  }
}

/** Work that is less urgent keeps out of these frames. */
export function areTurnsTaken(): boolean {
  return isTurnComing;
}
