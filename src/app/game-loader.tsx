import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Cabinet } from './cabinets.ts';
import { Failure, Loading } from './waiting.tsx';

/** Fetches the play screen and the game together, so that the lobby needs neither, nor Pixi. */
async function loadScreen(cabinet: Cabinet): Promise<VNode> {
  const [{ GameScreen }, view] = await Promise.all([
    import('./play/game-screen.tsx'),
    cabinet.load(),
  ]);
  return <GameScreen cabinet={cabinet} view={view} />;
}

export function GameLoader({ cabinet }: { readonly cabinet: Cabinet }): VNode {
  const [screen, setScreen] = useState<VNode>(<Loading title={cabinet.title} />);

  useEffect(() => {
    loadScreen(cabinet).then(setScreen, (error: unknown) => {
      setScreen(<Failure title={cabinet.title} error={error} />);
    });
  }, [cabinet]);

  return screen;
}
