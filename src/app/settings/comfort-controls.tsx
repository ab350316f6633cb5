import type { VNode } from 'preact';
import { comfort } from '../../kit/comfort.ts';
import { Slider, Switch } from '../../kit/ui/fields.tsx';
import { changeComfort } from '../data/settings.ts';

const SHARES = [
  ['Screen shake', 'shake'],
  ['Flashes', 'flashes'],
] as const;

const SWITCHES = [
  ['Larger text', 'largeText'],
  ['High contrast', 'highContrast'],
  ['Gamepad rumble', 'rumble'],
] as const;

export function ComfortControls(): VNode {
  return (
    <>
      {SHARES.map(([label, name]) => (
        <Slider
          key={name}
          label={label}
          value={Math.round(comfort.value[name] * 100)}
          onChange={(percent) => changeComfort({ [name]: percent / 100 })}
        />
      ))}
      {SWITCHES.map(([label, name]) => (
        <Switch
          key={name}
          label={label}
          value={comfort.value[name]}
          onChange={(isOn) => changeComfort({ [name]: isOn })}
        />
      ))}
    </>
  );
}
