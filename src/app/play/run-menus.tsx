import type { ComponentChildren } from 'preact';
import { useKeysOf } from '../../kit/ui/prompts.tsx';
import { useShortcuts } from '../../kit/ui/use-shortcuts.ts';
import { useTurn } from '../../kit/ui/use-turn.ts';
import { GameOver } from './game-over.tsx';
import { useLateParts } from './late-parts.ts';
import type { Running } from './machine.ts';
import { Pause } from './pause.tsx';
import { runShortcuts } from './take-back.tsx';
import type { Booth, Visit } from './visit.ts';

interface RunMenusProps {
  readonly booth: Booth;
  readonly visit: Visit;
  readonly running: Running;
  readonly onPanel: (() => void) | undefined;
}

/** Whichever menu the run's phase calls for, and the keys that work throughout a run. */
export function RunMenus({ booth, visit, running, onPanel }: RunMenusProps): ComponentChildren {
  const { view, machine } = booth;
  const { phase, run, ticks, ending, isRevisited = false } = running;
  const pause = phase === 'over' ? undefined : (): void => machine.setPaused(true);
  const panel = phase === 'over' ? undefined : onPanel;
  const keys = useKeysOf({ ...runShortcuts(visit, run), pause, panel });
  // The pause menu has keys of its own, which rest while its guide is open.
  useShortcuts(phase === 'paused' ? {} : { ...keys, Escape: pause });
  useLateParts(running);
  const hasTurn = useTurn(ending);
  if (phase === 'over' && visit.Over) return <visit.Over run={run} />;

  switch (phase) {
    case 'paused':
      return <Pause booth={booth} visit={visit} run={run} onPanel={onPanel} />;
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
      return (
        ending &&
        (hasTurn || isRevisited) && (
          <GameOver
            booth={booth}
            visit={visit}
            run={run}
            ending={ending}
            race={machine.race.value}
            isRevisited={isRevisited}
          />
        )
      );
    default:
      return null;
  }
}
