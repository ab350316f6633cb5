/** It paints arenas, and Ascent's dawn. */
export function startSceneryWorker(): Worker {
  return new Worker(new URL('./scenery-worker.ts', import.meta.url), { type: 'module' });
}
