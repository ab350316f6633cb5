/** The game over's part about the boards, which is fetched during a run so that none waits for it. */
import { type Signal, signal } from '@preact/signals';
import { useLayoutEffect } from 'preact/hooks';
import { seconds } from '../../engine/time.ts';
import type { Running } from './machine.ts';
import type { Standing } from './standing.tsx';

const FETCH_AT_TICK = seconds(2);

/** If it cannot be fetched, the run still waits in the outbox for the next visit. */
export const lateStanding: Signal<typeof Standing | undefined> = signal(undefined);

export function useFetchedStanding({ ticks, phase }: Running): void {
  const isDue = ticks >= FETCH_AT_TICK || phase === 'over';
  useLayoutEffect(() => {
    if (!isDue) return;
    import('./standing.tsx').then(
      (part) => {
        lateStanding.value = part.Standing;
      },
      () => undefined,
    );
  }, [isDue]);
}
