/** Stands in for a worker, so that a test can make it hang, die, litter, or fail to start. */
import { existsSync } from 'node:fs';
import { workerData } from 'piscina';

if (workerData && existsSync(workerData)) throw new Error('this thread cannot start');

let isTidy = true;

export default function echo({ input }) {
  if (input === 'is it tidy?') return { value: isTidy };
  if (input === 'litter') {
    isTidy = false;
    // Node frees native memory at this point of the event loop.
    setImmediate(() => {
      isTidy = true;
    });
  }
  while (input.replay === 'hang');
  if (input === 'die') process.exit(1);
  return { value: input };
}
