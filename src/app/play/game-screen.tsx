import './play.css';
import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { GameView } from '../../kit/game-view.ts';
import { Meter } from '../../kit/ui/meter.tsx';
import { useShortcuts } from '../../kit/ui/use-shortcuts.ts';
import type { Cabinet } from '../cabinets.ts';
import { progressIn } from '../data/progress.ts';
import { toggleMute } from '../data/settings.ts';
import { route, titleAddress } from '../route.ts';
import { Failure, Loading } from '../waiting.tsx';
import { Machine } from './machine.ts';
import { Projector } from './projector.ts';
import { RunKeeper } from './run-keeper.ts';
import { RunMenus } from './run-menus.tsx';
import { Title } from './title.tsx';
import { Toolbar } from './toolbar.tsx';
import { useStage, World } from './world.tsx';

interface GameScreenProps {
  readonly cabinet: Cabinet;
  readonly view: GameView;
}

async function switchOn(host: HTMLElement, view: GameView): Promise<Machine> {
  const keeper = new RunKeeper(view);
  const [projector] = await Promise.all([Projector.create(host, view), keeper.load()]);
  return new Machine(view, projector, keeper);
}

export function GameScreen({ cabinet, view }: GameScreenProps): VNode {
  const { host, show: machine, failure } = useStage((element) => switchOn(element, view));
  const [panelOpen, setPanelOpen] = useState(false);

  const continues = route.value[1] === 'continue';
  useLayoutEffect(() => {
    if (!machine || !continues) return;
    location.replace(titleAddress(cabinet.id));
    machine.setPaused(true);
    void machine.continueSaved();
  }, [machine, continues, cabinet]);

  const screen = machine?.screen.value;
  const running = screen?.name === 'run' ? screen : undefined;
  const { Hud, Panel, campaign } = view;
  const togglePanel =
    Panel && running?.phase === 'playing' ? (): void => setPanelOpen(!panelOpen) : undefined;
  // On AZERTY the letter M is somewhere else, so both it and its usual place mute.
  useShortcuts({ KeyM: toggleMute, m: toggleMute, Tab: togglePanel });

  return (
    <main class="game" data-phase={running?.phase} data-tick={running?.ticks}>
      <div class="viewport">
        <World size={view.world} host={host}>
          {running && <Hud state={running.run.state} ticks={running.ticks} />}
          {machine && running?.phase === 'playing' && (
            <Toolbar onPause={() => machine.setPaused(true)} onPanel={togglePanel} />
          )}
        </World>
        {machine && running && <RunMenus view={view} machine={machine} screen={running} />}
      </div>
      {Panel && panelOpen && running && running.phase !== 'over' && (
        <Panel state={running.run.state} ticks={running.ticks} />
      )}

      {machine && screen?.name === 'title' && (
        <Title cabinet={cabinet} view={view} machine={machine} />
      )}
      {machine && campaign && screen?.name === 'map' && (
        <campaign.WorldMap
          progress={progressIn(cabinet.id)}
          level={screen.level}
          play={(level) => machine.start(campaign.mode, { level, players: 1 })}
          close={() => machine.showTitle()}
        />
      )}
      {screen?.name === 'resuming' && (
        <div class="menu">
          <h2>Finding your place…</h2>
          <Meter class="resume-progress" label="Progress" value={screen.progress * 100} max={100} />
        </div>
      )}
      {failure !== undefined && <Failure title={cabinet.title} error={failure} />}
      {!machine && failure === undefined && <Loading title={cabinet.title} />}
    </main>
  );
}
