import type { ComponentChildren } from 'preact';
import type { GameView } from '../../kit/game-view.ts';
import { useKeysOf } from '../../kit/ui/prompts.tsx';
import { useShortcuts } from '../../kit/ui/use-shortcuts.ts';
import { GameOver } from './game-over.tsx';
import type { Machine, RunScreen } from './machine.ts';
import { Pause } from './pause.tsx';
import { runShortcuts } from './take-back.tsx';

interface RunMenusProps {
  readonly view: GameView;
  readonly machine: Machine;
  readonly screen: RunScreen;
}

/** Whichever menu the run's phase calls for, and the keys that work throughout a run. */
export function RunMenus({ view, machine, screen }: RunMenusProps): ComponentChildren {
  const { phase, run, ticks, ending } = screen;
  const pause = phase === 'over' ? undefined : (): void => machine.setPaused(true);
  const keys = useKeysOf({ ...runShortcuts(machine), pause });
  // The pause menu has keys of its own, which rest while its guide is open.
  useShortcuts(phase === 'paused' ? {} : { ...keys, Escape: pause });

  switch (phase) {
    case 'paused':
      return <Pause view={view} machine={machine} />;
    case 'choosing':
      // Keyed by the tick, so that each offer of a queue guards against stray clicks anew.
      return (
        view.Choice && (
          <view.Choice
            key={ticks}
            state={run.state}
            ticks={ticks}
            choose={(inputs) => machine.choose(inputs)}
          />
        )
      );
    case 'over':
      return ending && <GameOver view={view} machine={machine} run={run} ending={ending} />;
    default:
      return null;
  }
}
