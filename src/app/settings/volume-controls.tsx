import type { VNode } from 'preact';
import { Button } from '../../kit/ui/button.tsx';
import { Slider } from '../../kit/ui/fields.tsx';
import { changeVolumes, toggleMute, volumes } from '../data/settings.ts';

const CHANNELS = [
  ['Music', 'music'],
  ['Effects', 'effects'],
] as const;

export function VolumeControls(): VNode {
  return (
    <>
      {CHANNELS.map(([label, channel]) => (
        <Slider
          key={channel}
          label={label}
          value={Math.round(volumes.value[channel] * 100)}
          onChange={(percent) => changeVolumes({ [channel]: percent / 100 })}
        />
      ))}
      <Button hint="mute" onPress={toggleMute}>
        {volumes.value.muted ? 'Unmute' : 'Mute'}
      </Button>
    </>
  );
}
