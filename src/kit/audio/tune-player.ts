import { createPlayhead } from './playhead.ts';
import { playNote } from './synth.ts';
import { arrange, type Track, type Tune } from './tune.ts';

/** The music plays on through a main-thread stall of nearly this many seconds. */
export const LOOKAHEAD = 0.5;
const LEAD_IN = 0.1;
const FADE_IN = 0.4;
const FADE_OUT = 1;

export interface TunePlayer {
  /** Hands the next notes to the audio thread. Call it several times in every `LOOKAHEAD`. */
  schedule(): void;
  /** Fades out while still playing, then lets go of the output and calls `onSilent`. */
  fadeOut(onSilent: () => void): void;
}

/** Fades a tune in, on a live or an offline context. */
export function startTune(output: AudioNode, tune: Tune): TunePlayer {
  const { context } = output;
  const playhead = createPlayhead(arrange(tune), context.currentTime + LEAD_IN);
  const fader = new GainNode(context, { gain: 0 });
  fadeTo(1, FADE_IN);
  fader.connect(output);

  const channels = new Map<Track, AudioNode>();
  for (const track of Object.values(tune.tracks)) {
    const channel = new GainNode(context, { gain: track.level });
    channel.connect(new StereoPannerNode(context, { pan: track.pan ?? 0 })).connect(fader);
    channels.set(track, channel);
  }

  function fadeTo(level: number, seconds: number): void {
    // Four time constants cover all but 2% of the way.
    fader.gain.setTargetAtTime(level, context.currentTime, seconds / 4);
  }

  return {
    schedule(): void {
      const now = context.currentTime;
      playhead(now, now + LOOKAHEAD, (note, passStart) => {
        playNote(channels.get(note.track) ?? fader, note.track.instrument, note, passStart);
      });
    },
    fadeOut(onSilent: () => void): void {
      fadeTo(0, FADE_OUT);
      setTimeout(() => {
        fader.disconnect();
        onSilent();
      }, FADE_OUT * 1500);
    },
  };
}
