import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { CABINETS } from './cabinets.ts';
import { GameLoader } from './game-loader.tsx';
import { Lobby } from './lobby/lobby.tsx';
import { NoticeBoard } from './notice-board.tsx';
import { route } from './route.ts';

export function App(): VNode {
  const cabinet = CABINETS.find(({ id }) => id === route.value.game);

  useEffect(() => {
    document.title = cabinet ? `${cabinet.title} · Tricade` : 'Tricade';
  }, [cabinet]);

  return (
    <>
      {cabinet ? <GameLoader key={cabinet.id} cabinet={cabinet} /> : <Lobby />}
      <NoticeBoard />
    </>
  );
}
