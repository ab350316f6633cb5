/** The threads of a server, besides the one that serves and SQLite's. */
import { availableParallelism } from 'node:os';
import { VERIFYING } from './limits.ts';
import type { PictureTasks } from './previews/picture-tasks.ts';
import { SMALL_NURSERY, startThreads, type Threads } from './threads.ts';
import type { FileTasks } from './verify/file-tasks.ts';
import type { PlayTasks } from './verify/judge.ts';

export interface Workers {
  readonly files: Threads<FileTasks>;
  /** For large bodies, so that small ones never wait. */
  readonly largeFiles: Threads<FileTasks>;
  readonly plays: Threads<PlayTasks>;
  readonly pictures: Threads<PictureTasks>;
}

const MOST_PLAYING_THREADS = 8;
const PLAYING_HEAP_MEBIBYTES = 512;
const PLAYING_NURSERY_MEBIBYTES = 12;
/** A small heap is collected early, and so the text of large bodies does not pile up. */
const FILE_HEAP_MEBIBYTES = 96;
/** On Linux, the system prefers the thread that serves by so much. */
const NICENESS = 5;
const IDLE_MS = 60_000;

/** `folder` has the command's built entries. */
export function startWorkers(folder: URL, onFault: (error: unknown) => void): Workers {
  const fileWorker = new URL('file-worker.js', folder);
  const resourceLimits = { ...SMALL_NURSERY, maxOldGenerationSizeMb: FILE_HEAP_MEBIBYTES };
  return {
    files: startThreads(
      fileWorker,
      { minThreads: 1, maxThreads: 2, idleTimeout: IDLE_MS, resourceLimits },
      onFault,
    ),
    largeFiles: startThreads(
      fileWorker,
      {
        minThreads: 0,
        maxThreads: 1,
        idleTimeout: IDLE_MS,
        niceIncrement: NICENESS,
        resourceLimits,
      },
      onFault,
    ),
    plays: startThreads(
      new URL('play-worker.js', folder),
      {
        minThreads: 1,
        // One core is left for the boards.
        maxThreads: Math.min(Math.max(availableParallelism() - 1, 1), MOST_PLAYING_THREADS),
        concurrentTasksPerWorker: VERIFYING.total,
        // A thread that has played a game is several times faster than a new one.
        idleTimeout: Infinity,
        niceIncrement: NICENESS,
        resourceLimits: {
          maxOldGenerationSizeMb: PLAYING_HEAP_MEBIBYTES,
          maxYoungGenerationSizeMb: PLAYING_NURSERY_MEBIBYTES,
        },
      },
      onFault,
    ),
    pictures: startThreads(
      new URL('picture-worker.js', folder),
      { minThreads: 0, maxThreads: 1, idleTimeout: IDLE_MS, niceIncrement: NICENESS },
      onFault,
    ),
  };
}

export async function stopWorkers(workers: Workers): Promise<void> {
  await Promise.all(Object.values(workers).map((threads) => threads.stop()));
}
