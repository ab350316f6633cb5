import type { Priority, Sound } from './sound.ts';

const DEFAULT_MIN_GAP = 0.05;
const RANKS: Record<Priority, number> = { low: 0, normal: 1, high: 2 };

interface Stoppable {
  stop(): void;
}

interface Voice {
  rank: number;
  end: number;
  source: Stoppable;
}

/** Calls `start` if the sound may play now, for `seconds`. */
export type VoiceLimiter = (
  sound: Sound,
  now: number,
  seconds: number,
  start: () => Stoppable,
) => void;

/** Keeps each sound's minimum gap, and no more than `maxVoices` sounding at once. */
export function createVoiceLimiter(maxVoices: number): VoiceLimiter {
  const nextAllowed = new Map<Sound, number>();
  let voices: Voice[] = [];

  /** Stops the least important voice below `rank`; among equals, the one nearest its end. */
  function makeRoom(rank: number): boolean {
    voices.sort((first, second) => first.rank - second.rank || first.end - second.end);
    const [weakest] = voices;
    if (!weakest || weakest.rank >= rank) return false;
    weakest.source.stop();
    voices.shift();
    return true;
  }

  return (sound, now, seconds, start): void => {
    if (now < (nextAllowed.get(sound) ?? 0)) return;
    const rank = RANKS[sound.priority ?? 'normal'];
    voices = voices.filter((voice) => voice.end > now);
    if (voices.length >= maxVoices && !makeRoom(rank)) return;
    nextAllowed.set(sound, now + (sound.minGap ?? DEFAULT_MIN_GAP));
    voices.push({ rank, end: now + seconds, source: start() });
  };
}
