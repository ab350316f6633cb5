import { useEffect, useState } from 'preact/hooks';
import type { Coach } from '../../kit/coach.ts';
import type { RunNote } from '../data/past-run.ts';
import { type Facts, knownFacts, readFacts } from './facts.ts';

export interface Reading {
  readonly facts: ReadonlyMap<string, Facts>;
  /** The replays that are still to be read. */
  readonly left: number;
}

/** Gives what is known at once, and more as each replay is read, in the order of `runs`. */
export function useFacts(coach: Coach, runs: readonly RunNote[]): Reading {
  const [reading, setReading] = useState<Reading>({ facts: new Map(), left: runs.length });
  const ids = runs.map(({ id }) => id);

  useEffect(() => {
    const stay = new AbortController();
    async function readAll(): Promise<void> {
      const facts = await knownFacts(ids);
      const unread = ids.filter((id) => !facts.has(id));
      for (const [done, id] of unread.entries()) {
        if (stay.signal.aborted) return;
        setReading({ facts, left: unread.length - done });
        // Its rule set may be out of reach. The page then says how many runs it leaves out.
        const found = await readFacts(coach, id, stay.signal).catch(() => undefined);
        if (found) facts.set(id, found);
      }
      if (!stay.signal.aborted) setReading({ facts, left: 0 });
    }
    void readAll();
    return (): void => stay.abort();
  }, [coach, ids.join()]);

  return reading;
}
