import type { VNode } from 'preact';
import { Button } from '../../kit/ui/button.tsx';
import { changeVolumes, toggleMute, volumes } from '../data/settings.ts';

interface SliderProps {
  readonly label: string;
  readonly channel: 'music' | 'effects';
}

function Slider({ label, channel }: SliderProps): VNode {
  return (
    <label>
      {label}
      <input
        type="range"
        min={0}
        max={100}
        step={5}
        value={Math.round(volumes.value[channel] * 100)}
        onInput={(event) => changeVolumes({ [channel]: event.currentTarget.valueAsNumber / 100 })}
      />
    </label>
  );
}

export function VolumeControls(): VNode {
  return (
    <div class="volumes">
      <Slider label="Music" channel="music" />
      <Slider label="Effects" channel="effects" />
      <Button hint="M" onPress={toggleMute}>
        {volumes.value.muted ? 'Unmute' : 'Mute'}
      </Button>
    </div>
  );
}
