import type { VNode } from 'preact';
import { useMemo, useRef } from 'preact/hooks';
import type { GameView } from '../../kit/game-view.ts';
import { useTurn } from '../../kit/ui/use-turn.ts';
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
  const last = useRef(running);
  const mustWait = last.current !== running && changesMenu(last.current, running);
  const hasTurn = useTurn(mustWait ? running : undefined);
  if (!mustWait || hasTurn) last.current = running;

  const shown = last.current;
  return useMemo(() => <Hud state={shown.run.state} ticks={shown.ticks} />, [Hud, shown]);
}
