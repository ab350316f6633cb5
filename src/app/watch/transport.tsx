import type { VNode } from 'preact';
import { at } from '../../engine/lists.ts';
import { clamp } from '../../engine/maths.ts';
import { seconds } from '../../engine/time.ts';
import { Button } from '../../kit/ui/button.tsx';
import { formatTicks } from '../../kit/ui/format.ts';
import { useShortcuts } from '../../kit/ui/use-shortcuts.ts';
import { toggleMute } from '../data/settings.ts';
import type { Screening } from './screening.ts';

interface TransportProps {
  readonly screening: Screening;
  /** In ticks. */
  readonly length: number;
}

const SPEEDS = [0.25, 0.5, 1, 2, 4, 8];
const SKIP_TICKS = seconds(5);
const PAUSE_LABELS = { playing: 'Pause', choosing: 'Pause', paused: 'Resume', over: 'Again' };

/** Pause, place and speed. */
export function Transport({ screening, length }: TransportProps): VNode {
  const { ticks, phase } = screening.position.value;
  const goal = screening.goal.value;
  const speed = screening.speed.value;
  const setSpeed = (index: number): void => {
    screening.speed.value = at(SPEEDS, clamp(index, 0, SPEEDS.length - 1));
  };
  const keys = {
    Space: () => screening.togglePause(),
    KeyP: () => screening.togglePause(),
    ArrowLeft: () => screening.skip(-SKIP_TICKS),
    ArrowRight: () => screening.skip(SKIP_TICKS),
    ArrowUp: () => setSpeed(SPEEDS.indexOf(speed) + 1),
    ArrowDown: () => setSpeed(SPEEDS.indexOf(speed) - 1),
    KeyM: toggleMute,
  };
  useShortcuts(keys);

  return (
    <>
      <Button primary onPress={keys.Space}>
        {PAUSE_LABELS[phase]}
      </Button>
      <label class="viewer-place">
        <input
          type="range"
          aria-label="Place in the run"
          aria-valuetext={formatTicks(goal ?? ticks)}
          max={length}
          value={goal ?? ticks}
          onInput={({ currentTarget }) => screening.seek(currentTarget.valueAsNumber)}
        />
        <strong>
          {goal !== undefined && ticks < goal
            ? `Winding ${Math.floor((100 * ticks) / goal)}%`
            : `${formatTicks(ticks)} / ${formatTicks(length)}`}
        </strong>
      </label>
      <Button onPress={() => setSpeed((SPEEDS.indexOf(speed) + 1) % SPEEDS.length)}>
        Speed {speed}×
      </Button>
    </>
  );
}
