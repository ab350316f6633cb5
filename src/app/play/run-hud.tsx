import type { VNode } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import type { GameView } from '../../kit/game-view.ts';
import { doInTurn } from '../../kit/turns.ts';
import type { Running } from './machine.ts';

interface RunHudProps {
  readonly view: GameView;
  readonly running: Running;
}

/** Whether a choice or the game over comes or goes between the two. */
function changesMenu(before: Running, after: Running): boolean {
  if (before.run !== after.run) return false;
  return [before, after].some(({ phase }) => phase === 'choosing' || phase === 'over');
}

/** The game's HUD. A menu that comes or goes fills its frame, so the HUD then follows in the next. */
export function RunHud({ view: { Hud }, running }: RunHudProps): VNode {
  const [waitedFor, setWaitedFor] = useState<Running | undefined>(undefined);
  const last = useRef(running);
  if (running === waitedFor || !changesMenu(last.current, running)) last.current = running;
  const shown = last.current;

  useLayoutEffect(() => {
    if (shown !== running) return doInTurn(() => setWaitedFor(running), { endsTurn: true });
  }, [shown, running]);

  return useMemo(() => <Hud state={shown.run.state} ticks={shown.ticks} />, [Hud, shown]);
}
