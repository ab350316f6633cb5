import { expect, onTestFinished, test, vi } from 'vitest';
import { DEFAULT_POOL_LIMITS, startPool } from './pool.ts';

function start(limits) {
  const worker = new URL('../testing/echo-worker.mjs', import.meta.url);
  const pool = startPool(worker, { ...DEFAULT_POOL_LIMITS, threads: 1, ...limits });
  onTestFinished(() => pool.close());
  return (replay) => pool.verify({ replay }).catch((error) => error.code ?? 'failed');
}

test('the queue takes so many runs, refuses the rest, and then has room again', async () => {
  const verify = start({ waitingRuns: 2 });
  expect(await Promise.all([...'abcde'].map(verify))).toEqual(['a', 'b', 'c', 'busy', 'busy']);
  expect(await verify('f')).toBe('f');
});

test('the queue takes so many bytes', async () => {
  const verify = start({ waitingBytes: 5 });
  expect(await Promise.all(['abcd', 'efgh', 'i'].map(verify))).toEqual(['abcd', 'busy', 'i']);
  expect(await verify('jklmn')).toBe('jklmn');
});

test('a run is stopped at its time limit, and the wait does not count for the next', async () => {
  const limits = [];
  const timeout = vi.spyOn(AbortSignal, 'timeout').mockImplementation(() => {
    limits.push(new AbortController());
    return limits.at(-1).signal;
  });
  onTestFinished(() => timeout.mockRestore());

  const verify = start({});
  await verify('warm');
  const answers = Promise.all([verify('hang'), verify('next')]);
  await vi.waitUntil(() => limits[1], 60_000);
  expect(timeout.mock.calls).toEqual([[60_000], [60_000]]);
  limits[1].abort();
  expect(await answers).toEqual(['busy', 'next']);
});

test('a worker that dies fails its own run alone', async () => {
  const verify = start({});
  expect(await Promise.all(['die', 'next'].map(verify))).toEqual(['failed', 'next']);
});
