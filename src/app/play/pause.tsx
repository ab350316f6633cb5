import type { VNode } from 'preact';
import { useContext, useState } from 'preact/hooks';
import type { GameView } from '../../kit/game-view.ts';
import { Button } from '../../kit/ui/button.tsx';
import { Menu } from '../../kit/ui/menu.tsx';
import { useKeysOf } from '../../kit/ui/prompts.tsx';
import { useShortcuts } from '../../kit/ui/use-shortcuts.ts';
import { FullscreenButton } from '../fullscreen-button.tsx';
import { VolumeControls } from '../settings/volume-controls.tsx';
import { ControlList } from './control-list.tsx';
import { CustomPlayContext } from './custom-play.ts';
import { InfoPage, type InfoPageName } from './info-page.tsx';
import type { Machine } from './machine.ts';
import { runShortcuts, TakeBack } from './take-back.tsx';

interface PauseProps {
  readonly view: GameView;
  readonly machine: Machine;
}

export function Pause({ view, machine }: PauseProps): VNode {
  const [page, setPage] = useState<InfoPageName | undefined>(undefined);
  const quitLabel = useContext(CustomPlayContext)?.quitLabel ?? 'Save and quit';
  const resume = (): void => machine.setPaused(false);
  const keys = useKeysOf({ ...runShortcuts(machine), pause: resume });
  useShortcuts(page ? {} : { ...keys, Escape: resume });

  if (page)
    return (
      <InfoPage
        name={page}
        view={view}
        guide={machine.guideProps}
        onClose={() => setPage(undefined)}
      />
    );
  return (
    <Menu label="Paused">
      <div class="sheet">
        <h2>Paused</h2>
        <div class="columns">
          <div class="button-column">
            <Button primary hint="Esc" onPress={resume}>
              Resume
            </Button>
            <Button hint="restart" onPress={() => machine.restart()}>
              Restart
            </Button>
            <TakeBack machine={machine} />
            <Button onPress={() => setPage('guide')}>Guide</Button>
            <Button onPress={() => setPage('settings')}>Settings</Button>
            <FullscreenButton />
            <Button onPress={() => machine.showTitle()}>{quitLabel}</Button>
          </div>
          <div class="volumes">
            <VolumeControls />
          </div>
          <ControlList view={view} />
        </div>
      </div>
    </Menu>
  );
}
