/** Work that is done away from the thread that serves. */
import { Piscina } from 'piscina';
import { type Call, type Outcome, type Tasks, unwrap } from './tasks.ts';

export interface Threads<Jobs extends Tasks<Jobs>> {
  /** What is `moved` is not copied, and is no longer the caller's. */
  run<Name extends keyof Jobs & string>(
    name: Name,
    input: Parameters<Jobs[Name]>[0],
    moved?: ArrayBuffer[],
  ): Promise<Awaited<ReturnType<Jobs[Name]>>>;
  /** Ends the threads, and fails their tasks. A later task starts new ones. */
  stop(): Promise<void>;
}

type PoolOptions = NonNullable<ConstructorParameters<typeof Piscina>[0]>;

/** For a thread whose garbage is small, which would otherwise take 48 MiB for it. */
export const SMALL_NURSERY = { maxYoungGenerationSizeMb: 3 } as const;

/** `worker` exports `serveTasks(…)` by default. */
export function startThreads<Jobs extends Tasks<Jobs>>(
  worker: URL,
  options: PoolOptions,
  onFault: (error: unknown) => void = () => undefined,
): Threads<Jobs> {
  let pool: Piscina<Call, Outcome> | undefined;

  async function stop(): Promise<void> {
    const stopped = pool;
    pool = undefined;
    await stopped?.destroy();
  }

  function start(): Piscina<Call, Outcome> {
    const started = new Piscina<Call, Outcome>({
      filename: worker.href,
      // By default a task that finds no thread free can lose its place in the line.
      stricterFIFO: true,
      // With atomics a thread's event loop never turns between tasks. That is where Node frees
      // native memory, such as a query's rows, and where unfinished runs go on.
      atomics: 'disabled',
      ...options,
    });
    // A pool never replaces a thread once one has failed to start, so the pool is replaced.
    started.on('error', (error) => {
      onFault(error);
      if (pool === started) void stop();
    });
    return started;
  }

  if (options.minThreads) pool = start();
  return {
    async run(name: string, input: unknown, moved: ArrayBuffer[] = []): Promise<never> {
      pool ??= start();
      const movedBytes = moved.reduce((sum, { byteLength }) => sum + byteLength, 0);
      return unwrap(await pool.run({ name, input, movedBytes }, { transferList: moved }));
    },
    stop,
  };
}

/** For a caller that serves nobody, and so may wait. */
export function inThisThread<Jobs extends Tasks<Jobs>>(jobs: Jobs): Threads<Jobs> {
  return {
    run: async (name, input) => jobs[name](input as never) as never,
    stop: async () => undefined,
  };
}
