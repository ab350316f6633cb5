import './play.css';
import type { ReadonlySignal } from '@preact/signals';
import type { ComponentProps, FunctionComponent, VNode } from 'preact';
import { useContext, useLayoutEffect, useState } from 'preact/hooks';
import type { Actions } from '../../kit/devices/actions.ts';
import { device } from '../../kit/devices/in-hand.ts';
import type { GameView } from '../../kit/game-view.ts';
import { leaveFor, route } from '../../kit/router.ts';
import { Meter } from '../../kit/ui/meter.tsx';
import { BoundActions, useKeysOf } from '../../kit/ui/prompts.tsx';
import { TouchControls } from '../../kit/ui/touch-controls.tsx';
import { useShortcuts } from '../../kit/ui/use-shortcuts.ts';
import type { Cabinet } from '../cabinets.ts';
import { progressIn } from '../data/progress.ts';
import { toggleMute } from '../data/settings.ts';
import { Loader } from '../loader.tsx';
import { titleAddress } from '../route.ts';
import { Failure, Loading } from '../waiting.tsx';
import { boundActionsOf } from './arcade-actions.ts';
import { type CustomPlay, CustomPlayContext } from './custom-play.ts';
import { Machine } from './machine.ts';
import { narrate } from './narration.ts';
import { Projector } from './projector.ts';
import { RunKeeper } from './run-keeper.ts';
import { RunMenus } from './run-menus.tsx';
import { loadCurrentRuleSets } from './runs.ts';
import { Title } from './title.tsx';
import { Toolbar, TouchToolbar } from './toolbar.tsx';
import { useStage, World } from './world.tsx';

interface GameScreenProps {
  readonly cabinet: Cabinet;
  readonly view: GameView;
}

async function switchOn(
  host: HTMLElement,
  view: GameView,
  actions: ReadonlySignal<Actions>,
  custom: CustomPlay | undefined,
): Promise<Machine> {
  const keeper = custom?.createKeeper(view) ?? new RunKeeper(view);
  const [projector, ruleSets] = await Promise.all([
    Projector.create(host, view),
    loadCurrentRuleSets(view.game),
    keeper.load(),
  ]);
  return new Machine(view, ruleSets, projector, keeper, actions);
}

function Play({
  cabinet,
  view,
  actions,
}: GameScreenProps & { readonly actions: ReadonlySignal<Actions> }): VNode {
  const custom = useContext(CustomPlayContext);
  const TitleScreen: FunctionComponent<ComponentProps<typeof Title>> = custom?.Title ?? Title;
  const {
    host,
    show: machine,
    failure,
  } = useStage((element) => switchOn(element, view, actions, custom));
  const [panelOpen, setPanelOpen] = useState(false);

  const continues = route.value[1] === 'continue';
  useLayoutEffect(() => {
    if (!machine || !continues) return;
    void leaveFor(titleAddress(cabinet.id));
    machine.setPaused(true);
    void machine.continueSaved();
  }, [machine, continues, cabinet]);

  const screen = machine?.screen.value;
  const running = screen?.name === 'run' ? screen : undefined;
  const { Hud, Panel, campaign } = view;
  const togglePanel =
    Panel && running?.phase === 'playing' ? (): void => setPanelOpen(!panelOpen) : undefined;
  useShortcuts(useKeysOf({ mute: toggleMute, panel: togglePanel }));
  const isPlaying = machine && running?.phase === 'playing';
  const isTouched = device.value === 'touch';
  const tools = { onPause: (): void => machine?.setPaused(true), onPanel: togglePanel };

  return (
    <main class="game" data-phase={running?.phase} data-tick={running?.ticks}>
      <div class="viewport">
        <World size={view.world} host={host}>
          {running && <Hud state={running.run.state} ticks={running.ticks} />}
          {isPlaying && !isTouched && <Toolbar {...tools} />}
        </World>
        {isPlaying && isTouched && (
          <>
            <TouchControls
              layout={view.controls.touchLayout(running.run.state)}
              controls={machine.controls}
              toWorld={machine.projector.stage.toWorld}
            />
            <TouchToolbar {...tools} />
          </>
        )}
        {machine && running && <RunMenus view={view} machine={machine} screen={running} />}
      </div>
      {Panel && panelOpen && running && running.phase !== 'over' && (
        <Panel state={running.run.state} ticks={running.ticks} />
      )}

      {machine && screen?.name === 'title' && (
        <TitleScreen cabinet={cabinet} view={view} machine={machine} />
      )}
      {machine && campaign && screen?.name === 'map' && (
        <Loader
          title="World map"
          load={async () => {
            const { WorldMap } = await campaign.loadMap();
            return (
              <WorldMap
                rules={machine.ruleSetOf(campaign.mode).rules}
                progress={progressIn(cabinet.id)}
                level={screen.level}
                play={(level) => machine.start(campaign.mode, { level, players: 1 })}
                close={() => machine.showTitle()}
              />
            );
          }}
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
      <p class="spoken" aria-live="polite" aria-atomic="true">
        {running && narrate(view, running)}
      </p>
      {running && <h1 class="spoken">{cabinet.title}</h1>}
    </main>
  );
}

export function GameScreen(props: GameScreenProps): VNode {
  const [actions] = useState(() => boundActionsOf(props.view));
  return (
    <BoundActions.Provider value={actions.value}>
      <Play {...props} actions={actions} />
    </BoundActions.Provider>
  );
}
