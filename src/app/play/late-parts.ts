/** What a run needs only after its first seconds. It is fetched then, so that play starts sooner. */

import { type Signal, signal } from '@preact/signals';
import { useLayoutEffect } from 'preact/hooks';
import { seconds } from '../../engine/time.ts';
import { fill } from '../fill.ts';
import type { Running } from './machine.ts';

/** Apart, since each takes much of a frame to start. */
const STANDING_AT_TICK = seconds(3);
const TROPHIES_AT_TICK = seconds(2);

/** If they cannot be fetched, the run still waits in the outbox, and is read for trophies another day. */
export const lateStanding: Signal<typeof import('./standing.tsx') | undefined> = signal(undefined);
export const lateTrophies: Signal<typeof import('../trophies/in-run.tsx') | undefined> =
  signal(undefined);

function useFrom(tick: number, { ticks, phase }: Running, fetchPart: () => void): void {
  const isDue = ticks >= tick || phase === 'over';
  useLayoutEffect(() => {
    if (isDue) fetchPart();
  }, [isDue]);
}

export function useLateParts(running: Running): void {
  useFrom(STANDING_AT_TICK, running, () => fill(lateStanding, import('./standing.tsx')));
  useFrom(TROPHIES_AT_TICK, running, () => fill(lateTrophies, import('../trophies/in-run.tsx')));
}
