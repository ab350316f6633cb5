import { rmSync, writeFileSync } from 'node:fs';
import { expect, onTestFinished, test, vi } from 'vitest';
import { useFreshPaths } from './testing/databases.ts';
import { startThreads } from './threads.ts';
import { Verifier } from './verify/verifier.ts';

const freshPath = useFreshPaths();

/** While the file `obstacle` is there, no thread can start. */
function start(obstacle, onFault) {
  const worker = new URL('./testing/echo-worker.mjs', import.meta.url);
  const options = { minThreads: 1, maxThreads: 1, workerData: obstacle };
  const threads = startThreads(worker, options, onFault);
  onTestFinished(() => threads.stop());
  return threads;
}

const echo = (threads, text) => threads.run('echo', text).catch(() => 'failed');

test('a thread that dies fails its own task alone', async () => {
  const threads = start();
  expect(await Promise.all([echo(threads, 'die'), echo(threads, 'next')])).toEqual([
    'failed',
    'next',
  ]);
});

test('a thread frees between its tasks what they have left behind', async () => {
  const threads = start();
  await echo(threads, 'litter');
  await expect.poll(() => echo(threads, 'is it tidy?'), { timeout: 10_000 }).toBe(true);
});

test('when its replacement cannot start, tasks fail until one can', async () => {
  const [obstacle, faults] = [freshPath(), []];
  const threads = start(obstacle, ({ message }) => faults.push(message));
  expect(await echo(threads, 'first')).toBe('first');
  writeFileSync(obstacle, '');
  expect(await echo(threads, 'die')).toBe('failed');
  await vi.waitUntil(() => faults.length > 0, 60_000);
  expect(faults[0]).toBe('this thread cannot start');
  expect(await echo(threads, 'second')).toBe('failed');

  rmSync(obstacle);
  await expect.poll(() => echo(threads, 'third'), { timeout: 60_000 }).toBe('third');
});

test('a tick that never ends costs its thread, and not the next run', async () => {
  const plays = start();
  const sender = { address: 'here', gone: new AbortController().signal };
  const judging = new Verifier({ plays }, false, 100).judge(sender, { replay: 'hang', file: [] });
  await expect(judging).rejects.toThrow('could not verify the run in time');
  expect(await echo(plays, 'next')).toBe('next');
});
