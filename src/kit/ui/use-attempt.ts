import { useState } from 'preact/hooks';
import { InputError } from '../../engine/input-error.ts';
import { asSentence } from './format.ts';

/** For work on what the player gave: the latest attempt's `InputError` as a sentence, or ''. */
export function useAttempt(): [fault: string, attempt: (work: () => unknown) => void] {
  const [fault, setFault] = useState('');

  async function attempt(work: () => unknown): Promise<void> {
    setFault('');
    try {
      await work();
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      setFault(asSentence(error.message));
    }
  }

  return [fault, attempt];
}
