import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import type { Run } from '../../engine/run.ts';
import { hasUnsaved } from '../../kit/storage/database.ts';
import { Button } from '../../kit/ui/button.tsx';
import { useInnerScreen } from '../../kit/ui/inner-screen.ts';
import { Menu } from '../../kit/ui/menu.tsx';
import { useKeysOf } from '../../kit/ui/prompts.tsx';
import { TabbedPages } from '../../kit/ui/tabbed-pages.tsx';
import { useShortcuts } from '../../kit/ui/use-shortcuts.ts';
import { FullscreenButton } from '../fullscreen-button.tsx';
import { VolumeControls } from '../settings/volume-controls.tsx';
import { BuildList } from './build-list.tsx';
import { ControlList } from './control-list.tsx';
import { InfoPage, type InfoPageName } from './info-page.tsx';
import { runShortcuts, TakeBack } from './take-back.tsx';
import type { Booth, Visit } from './visit.ts';

interface PauseProps {
  readonly booth: Booth;
  readonly visit: Visit;
  readonly run: Run;
  readonly onPanel: (() => void) | undefined;
}

/** The controls, and in front of them the build once there is one. */
function RunPages({ view, run }: Pick<Booth, 'view'> & Pick<PauseProps, 'run'>): VNode {
  const rows = view.describeBuild?.(run.state) ?? [];
  const Controls = (): VNode => <ControlList view={view} state={run.state} />;
  const Build = (): VNode => <BuildList rows={rows} />;
  if (rows.length === 0) return Controls();
  return (
    <div class="pause-pages">
      <TabbedPages pages={{ Build, Controls }} />
    </div>
  );
}

export function Pause({ booth, visit, run, onPanel }: PauseProps): VNode {
  const { view, machine } = booth;
  const inner = useInnerScreen<InfoPageName>();
  const page = inner.shown.value;
  const race = machine.race.value;
  // Of two players, only the one who paused knows at first.
  const catchesPartner = useRef(run.setup.options.players > 1);
  if (page) catchesPartner.current = false;
  const resume = (): void => machine.setPaused(false);
  const keys = useKeysOf({ ...runShortcuts(visit, run), pause: resume, panel: onPanel });
  useShortcuts(page ? {} : { ...keys, Escape: resume });

  if (page) return <InfoPage name={page} booth={booth} run={run} onClose={inner.close} />;
  return (
    <Menu label="Paused" interrupts={catchesPartner.current}>
      <div class="sheet">
        <h2>Paused</h2>
        {hasUnsaved.value && (
          <p class="title-warning">
            Storage is blocked or full: this run is kept only until the tab closes.
          </p>
        )}
        <div class="columns">
          <div class="button-column">
            <Button primary hint="Esc" onPress={resume}>
              Resume
            </Button>
            <Button hint="restart" onPress={() => visit.restart(run)}>
              Restart
            </Button>
            <TakeBack way={visit.takeBack} />
            <Button onPress={() => inner.open('guide')}>Guide</Button>
            <Button onPress={() => inner.open('settings')}>Settings</Button>
            <FullscreenButton />
            <Button onPress={visit.quit.go}>{visit.quit.label}</Button>
          </div>
          <div class="volumes">
            <VolumeControls />
            {race && <race.Switch />}
          </div>
          <RunPages view={view} run={run} />
        </div>
      </div>
    </Menu>
  );
}
