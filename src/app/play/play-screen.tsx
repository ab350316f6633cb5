import './play.css';
import type { ReadonlySignal } from '@preact/signals';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { at } from '../../engine/lists.ts';
import type { Cabinet } from '../../kit/cabinet.ts';
import type { Actions } from '../../kit/devices/actions.ts';
import { device } from '../../kit/devices/in-hand.ts';
import type { GameView } from '../../kit/game-view.ts';
import { goTo } from '../../kit/router.ts';
import { BoundActions, useKeysOf } from '../../kit/ui/prompts.tsx';
import { TouchControls } from '../../kit/ui/touch-controls.tsx';
import { useShortcuts } from '../../kit/ui/use-shortcuts.ts';
import { settingsOf, toggleMute } from '../data/settings.ts';
import { duelAddress } from '../route.ts';
import { Failure, Loading } from '../waiting.tsx';
import { boundActionsOf } from './arcade-actions.ts';
import { DeviceInputs } from './inputs.ts';
import { lateTrophies } from './late-parts.ts';
import { keepResults } from './left-results.ts';
import { Machine } from './machine.ts';
import { narrate } from './narration.ts';
import { Projector } from './projector.ts';
import { RunHud } from './run-hud.tsx';
import { RunMenus } from './run-menus.tsx';
import { loadFirstRuleSets } from './runs.ts';
import { SkipButton, Toolbar, TouchToolbar } from './toolbar.tsx';
import type { Booth, Visit } from './visit.ts';
import { useStage, World } from './world.tsx';

interface PlayScreenProps {
  readonly cabinet: Cabinet;
  readonly view: GameView;
  /** Says where the runs' inputs come from, and what becomes of them. */
  readonly open: (booth: Booth) => Visit | Promise<Visit>;
  /** Its runs earn nothing and leave no results, so those of a kept run stay for the way back. */
  readonly isUnkept?: boolean;
}

interface Opened {
  readonly booth: Booth;
  readonly visit: Visit;
  dispose(): void;
}

async function switchOn(
  host: HTMLElement,
  { cabinet, view, open, isUnkept }: PlayScreenProps,
  actions: ReadonlySignal<Actions>,
): Promise<Opened> {
  const [projector, ruleSets] = await Promise.all([
    Projector.create(host, view),
    loadFirstRuleSets(view),
  ]);
  const costumes = [settingsOf(view.game.id).costume];
  await projector.dress(costumes);
  const demo = { ruleSet: at(ruleSets, 0), level: view.demoLevel, costumes };
  const machine = new Machine(projector, demo);
  const devices = new DeviceInputs(view.controls, actions, {
    isPlaying: () => machine.isPlaying,
    toWorld: projector.stage.toWorld,
    onLeave: () => machine.setPaused(true),
    signal: machine.whileOn,
  });
  if (!isUnkept) keepResults(machine, view.game.id);
  const goToMatch = (save: string): void => goTo(duelAddress(cabinet.id, save));
  const booth = { cabinet, view, machine, devices, ruleSets, goToMatch };
  return { booth, visit: await open(booth), dispose: () => machine.dispose() };
}

function Screen(props: PlayScreenProps & { readonly actions: ReadonlySignal<Actions> }): VNode {
  const { cabinet, view, actions } = props;
  const { host, show: opened, failure } = useStage((element) => switchOn(element, props, actions));
  const [panelOpen, setPanelOpen] = useState(false);

  const machine = opened?.booth.machine;
  const running = machine?.running.value;
  const { Panel, isSkippable } = view;
  const isPlaying = opened && running?.phase === 'playing';
  const togglePanel = Panel && ((): void => setPanelOpen(!panelOpen));
  useShortcuts(useKeysOf({ mute: toggleMute }));
  const Toasts = props.isUnkept ? undefined : lateTrophies.value?.TrophyToasts;
  const isTouched = device.value === 'touch';
  const unpausable = opened?.visit.unpausable;
  const onPause = unpausable?.openMenu ?? ((): void => machine?.setPaused(true));
  const tools = { pauseLabel: unpausable ? 'Menu' : 'Pause', onPause, onPanel: togglePanel };

  return (
    <main class="game" data-phase={running?.phase} data-tick={running?.ticks}>
      <div class="viewport">
        <World size={view.world} host={host}>
          {running && <RunHud view={view} running={running} />}
          {Toasts && running && running.phase !== 'over' && (
            <Toasts key={running.run} cabinet={cabinet} run={running.run} ticks={running.ticks} />
          )}
          {isPlaying && !isTouched && <Toolbar {...tools} />}
        </World>
        {isPlaying && isTouched && (
          <>
            <TouchControls
              layout={machine?.inputs?.touchLayout ?? view.controls.touchLayout(running.run.state)}
              controls={opened.booth.devices.controls}
              toWorld={opened.booth.machine.projector.stage.toWorld}
            />
            <TouchToolbar {...tools} />
          </>
        )}
        {isPlaying && isSkippable?.(running.run.state) && (
          <SkipButton onPress={() => machine?.skipWhile(isSkippable)} />
        )}
        {unpausable && running && <unpausable.Menus running={running} />}
        {opened && running && !unpausable && (
          <RunMenus
            booth={opened.booth}
            visit={opened.visit}
            running={running}
            onPanel={togglePanel}
          />
        )}
      </div>
      {Panel && panelOpen && running && running.phase !== 'over' && (
        <Panel state={running.run.state} ticks={running.ticks} />
      )}

      {running?.run.setup.houseRules && !props.isUnkept && (
        <p class="run-band house-band">
          <strong>House rules</strong> · not ranked
        </p>
      )}
      {opened && <opened.visit.Front />}
      {failure !== undefined && <Failure title={cabinet.title} error={failure} />}
      {!opened && failure === undefined && <Loading title={cabinet.title} />}
      <p class="spoken" aria-live="polite" aria-atomic="true">
        {running?.phase === 'over' && unpausable
          ? unpausable.describeEnd(running.run)
          : running && narrate(view, running)}
      </p>
      {running && <h1 class="spoken">{cabinet.title}</h1>}
    </main>
  );
}

export function PlayScreen(props: PlayScreenProps): VNode {
  const [actions] = useState(() => boundActionsOf(props.view));
  return (
    <BoundActions.Provider value={actions.value}>
      <Screen {...props} actions={actions} />
    </BoundActions.Provider>
  );
}
