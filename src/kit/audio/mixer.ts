import { areTurnsTaken } from '../turns.ts';
import { type Buses, createBuses, gainOf, type Volumes } from './buses.ts';
import { createEffectPlayer, type EffectPlayer, type PlayOptions } from './effect-player.ts';
import type { Sound } from './sound.ts';
import { createSoundBank } from './sound-bank.ts';
import type { Tune } from './tune.ts';
import { startTune, type TunePlayer } from './tune-player.ts';
import { unlockAudio } from './unlock.ts';

export type { Volumes };

export interface Mixer {
  setVolumes(volumes: Volumes): void;
  /** Renders effects ahead of need. Without it, the first play of each comes a moment late. */
  prepare(sounds: readonly Sound[]): void;
  play(sound: Sound, options?: PlayOptions): void;
  /** Cross-fades to a tune, or to silence. Cheap to call every frame. */
  playTune(tune: Tune | null): void;
  /** Makes the music quieter and muffled, as under a menu. Cheap to call every frame. */
  duckMusic(ducked: boolean): void;
  dispose(): void;
}

interface Device {
  context: AudioContext;
  buses: Buses;
  playEffect: EffectPlayer;
}

/** Music is scheduled from a timer, a few notes at a time, so none of it falls inside a frame. */
const MUSIC_TICK_MS = 50;

/**
 * An iPhone's silent switch mutes all but "playback". That kind also stops other apps' music, so a
 * muted game gives it up.
 */
function claimSpeaker(volumes: Volumes): void {
  const { audioSession } = navigator as { audioSession?: { type: string } };
  const isHeard = gainOf(volumes, 'music') + gainOf(volumes, 'effects') > 0;
  if (audioSession) audioSession.type = isHeard ? 'playback' : 'ambient';
}

export function createMixer(initialVolumes: Volumes): Mixer {
  const bank = createSoundBank();
  const power = new AbortController();
  /** The current tune's player, and any that are still fading out. */
  const tunePlayers = new Set<TunePlayer>();
  let volumes = { ...initialVolumes };
  let ducked = false;
  let wantedTune: Tune | null = null;
  let startedTune: Tune | null = null;
  let device: Device | undefined;

  claimSpeaker(volumes);
  const musicTimer = setInterval(tickMusic, MUSIC_TICK_MS);
  const closeDevice = unlockAudio((context) => {
    const buses = createBuses(context, volumes);
    buses.adjust(volumes, ducked);
    device = { context, buses, playEffect: createEffectPlayer(buses.effects) };
  });

  /** Whatever was started on a suspended context would all sound at once when it resumed. */
  function deviceIfAudible(bus: 'music' | 'effects'): Device | undefined {
    return device?.context.state === 'running' && gainOf(volumes, bus) > 0 ? device : undefined;
  }

  function tickMusic(): void {
    const output = deviceIfAudible('music')?.buses.music;
    if (!output) return;
    // A tune takes a while to arrange, and mostly changes as a menu or an arena does.
    if (startedTune !== wantedTune && !areTurnsTaken()) {
      startedTune = wantedTune;
      for (const player of tunePlayers) player.fadeOut(() => tunePlayers.delete(player));
      if (wantedTune) tunePlayers.add(startTune(output, wantedTune));
    }
    for (const player of tunePlayers) player.schedule();
  }

  function play(sound: Sound, options?: PlayOptions): void {
    const playEffect = deviceIfAudible('effects')?.playEffect;
    if (!playEffect) return;
    const buffer = bank.get(sound);
    if (buffer) playEffect(sound, buffer, options);
    else void bank.load(sound).then(() => play(sound, options));
  }

  return {
    play,
    prepare(sounds: readonly Sound[]): void {
      void bank.loadInTurn(sounds, power.signal);
    },
    setVolumes(next: Volumes): void {
      volumes = { ...next };
      claimSpeaker(volumes);
      device?.buses.adjust(volumes, ducked);
    },
    playTune(tune: Tune | null): void {
      wantedTune = tune;
    },
    duckMusic(next: boolean): void {
      if (next === ducked) return;
      ducked = next;
      device?.buses.adjust(volumes, ducked);
    },
    dispose(): void {
      power.abort();
      clearInterval(musicTimer);
      closeDevice();
      device = undefined;
    },
  };
}
