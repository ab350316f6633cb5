import type { VNode } from 'preact';
import type { ControlHelp, GameView } from '../../kit/game-view.ts';
import { Button } from '../../kit/ui/button.tsx';
import { Menu } from '../../kit/ui/menu.tsx';
import { useShortcuts } from '../../kit/ui/use-shortcuts.ts';
import { VolumeControls } from './volume-controls.tsx';

export type InfoPageName = 'guide' | 'settings';

interface InfoPageProps {
  readonly name: InfoPageName;
  readonly view: GameView;
  readonly onClose: () => void;
}

const ARCADE_CONTROLS: readonly ControlHelp[] = [
  { action: 'Pause', keys: ['Esc', 'P'] },
  { action: 'Mute', keys: ['M'] },
  { action: 'Restart', keys: ['R'] },
];

export function ControlList({ view }: { readonly view: GameView }): VNode {
  return (
    <dl class="control-list">
      {[...view.controlHelp, ...ARCADE_CONTROLS].map(({ action, keys }) => (
        <div key={action}>
          <dt>{action}</dt>
          <dd>
            {keys.map((key) => (
              <kbd key={key}>{key}</kbd>
            ))}
          </dd>
        </div>
      ))}
    </dl>
  );
}

/** A page that both the title and the pause menu can open. */
export function InfoPage({ name, view, onClose }: InfoPageProps): VNode {
  const heading = name === 'guide' ? 'Guide' : 'Controls and sound';
  useShortcuts({ Escape: onClose });

  return (
    <Menu label={heading}>
      <div class={`sheet info-${name}`}>
        <h2>{heading}</h2>
        {name === 'guide' ? (
          <view.Guide />
        ) : (
          <div class="columns">
            <ControlList view={view} />
            <VolumeControls />
          </div>
        )}
        <div class="button-row">
          <Button hint="Esc" onPress={onClose}>
            Back
          </Button>
        </div>
      </div>
    </Menu>
  );
}
