import { FRAME_MS, pause } from '../pause.ts';
import { areTurnsTaken } from '../turns.ts';
import { renderSound } from './render-sound.ts';
import type { Sound } from './sound.ts';

/** Renders each effect once, and keeps its buffer. */
export interface SoundBank {
  get(sound: Sound): AudioBuffer | undefined;
  load(sound: Sound): Promise<void>;
  /** Loads one after another, so that a game's whole set never holds up a frame. */
  loadInTurn(sounds: readonly Sound[], signal: AbortSignal): Promise<void>;
}

export function createSoundBank(): SoundBank {
  const buffers = new Map<Sound, AudioBuffer>();
  const loads = new Map<Sound, Promise<void>>();

  async function render(sound: Sound): Promise<void> {
    // Builds the node graph in a task of its own, after the frame that asked for it.
    await pause();
    buffers.set(sound, await renderSound(sound));
  }

  function load(sound: Sound): Promise<void> {
    const loading = loads.get(sound) ?? render(sound);
    loads.set(sound, loading);
    return loading;
  }

  return {
    load,
    get: (sound: Sound): AudioBuffer | undefined => buffers.get(sound),
    async loadInTurn(sounds: readonly Sound[], signal: AbortSignal): Promise<void> {
      for (const sound of sounds) {
        // An effect can take a third of a frame to set up, so no two fall in one.
        do await pause(FRAME_MS);
        while (areTurnsTaken());
        if (signal.aborted) return;
        await load(sound);
      }
    },
  };
}
