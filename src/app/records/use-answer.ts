import { useEffect, useState } from 'preact/hooks';
import { history } from '../data/history.ts';
import type { Answer } from '../online/api.ts';
import { shownProfile } from '../online/standing.ts';

const REFRESH_MS = 60_000;
const RETRY_MS = 15_000;

/** A board is read again now and then, and when the player's own runs or name have changed it. */
export function useAnswer<Value>(
  fetchIt: () => Promise<Answer<Value>>,
): [Answer<Value> | undefined, () => void] {
  const [answer, setAnswer] = useState<Answer<Value> | undefined>(undefined);
  const [reads, setReads] = useState(0);
  const readAgain = (): void => setReads((count) => count + 1);
  const delivered = history.value?.filter(({ delivery }) => delivery.state === 'delivered').length;
  const { name, isSent } = shownProfile.value ?? {};

  useEffect(() => {
    let isWanted = true;
    let timer: number | undefined;
    void fetchIt().then((fresh) => {
      if (!isWanted) return;
      setAnswer(fresh);
      if (fresh.kind === 'no-server') return;
      timer = window.setTimeout(readAgain, fresh.kind === 'ok' ? REFRESH_MS : RETRY_MS);
    });
    addEventListener('online', readAgain);
    return (): void => {
      isWanted = false;
      clearTimeout(timer);
      removeEventListener('online', readAgain);
    };
  }, [reads, delivered, name, isSent]);

  return [answer, readAgain];
}
