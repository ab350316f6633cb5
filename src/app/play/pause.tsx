import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { GameView } from '../../kit/game-view.ts';
import { Button } from '../../kit/ui/button.tsx';
import { Menu } from '../../kit/ui/menu.tsx';
import { useShortcuts } from '../../kit/ui/use-shortcuts.ts';
import { ControlList, InfoPage } from './info-page.tsx';
import type { Machine } from './machine.ts';
import { runShortcuts, TakeBack } from './take-back.tsx';
import { VolumeControls } from './volume-controls.tsx';

interface PauseProps {
  readonly view: GameView;
  readonly machine: Machine;
}

export function Pause({ view, machine }: PauseProps): VNode {
  const [guideOpen, setGuideOpen] = useState(false);
  const resume = (): void => machine.setPaused(false);
  useShortcuts(guideOpen ? {} : { ...runShortcuts(machine), Escape: resume, KeyP: resume });

  if (guideOpen) return <InfoPage name="guide" view={view} onClose={() => setGuideOpen(false)} />;
  return (
    <Menu label="Paused">
      <div class="sheet">
        <h2>Paused</h2>
        <div class="columns">
          <div class="button-column">
            <Button primary hint="Esc" onPress={resume}>
              Resume
            </Button>
            <Button hint="R" onPress={() => machine.restart()}>
              Restart
            </Button>
            <TakeBack machine={machine} />
            <Button onPress={() => setGuideOpen(true)}>Guide</Button>
            <Button onPress={() => machine.showTitle()}>Save and quit</Button>
          </div>
          <VolumeControls />
          <ControlList view={view} />
        </div>
      </div>
    </Menu>
  );
}
