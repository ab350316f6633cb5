import type { VNode } from 'preact';
import { useEffect, useErrorBoundary } from 'preact/hooks';
import { halt, halted } from '../kit/halt.ts';
import { goBack, type Route, route } from '../kit/router.ts';
import { type Cabinet, findCabinet } from './cabinets.ts';
import { Loader } from './loader.tsx';
import { Lobby } from './lobby/lobby.tsx';
import { Mishap } from './mishap.tsx';
import { NoticeBoard } from './notice-board.tsx';
import { LOBBY_ADDRESS } from './route.ts';

interface Page {
  readonly title: string;
  /** The page is loaded anew when this changes. */
  readonly key: string;
  load(): Promise<VNode>;
}

const RECORDS_PLACES = ['boards', 'runs', 'player'];

async function loadGame(cabinet: Cabinet): Promise<VNode> {
  const [{ GameScreen }, view] = await Promise.all([
    import('./play/game-screen.tsx'),
    cabinet.load(),
  ]);
  return <GameScreen cabinet={cabinet} view={view} />;
}

async function loadRecords(): Promise<VNode> {
  const { Records } = await import('./records/records.tsx');
  return <Records />;
}

async function loadViewer(source: Route): Promise<VNode> {
  const { openViewer } = await import('./watch/open.tsx');
  return openViewer(source);
}

async function loadSettings(): Promise<VNode> {
  const { SettingsPage } = await import('./settings/settings-page.tsx');
  return (
    <main>
      <h1 class="spoken">Tricade</h1>
      <SettingsPage onClose={() => goBack(LOBBY_ADDRESS)} />
    </main>
  );
}

async function loadWorkshop(page: Route): Promise<VNode> {
  const { openWorkshop } = await import('./workshop/open.tsx');
  return openWorkshop(page);
}

function pageAt([place = '', ...rest]: Route): Page | undefined {
  if (place === 'teddyball' && (rest[0] === 'level' || rest[0] === 'levels')) {
    const title = rest[0] === 'level' ? 'Shared level' : 'My levels';
    return { title, key: rest.join(), load: () => loadWorkshop(rest) };
  }
  const cabinet = findCabinet(place);
  if (cabinet) return { title: cabinet.title, key: place, load: () => loadGame(cabinet) };
  if (place === 'watch') return { title: 'Replay', key: rest.join(), load: () => loadViewer(rest) };
  if (place === 'settings') return { title: 'Settings', key: place, load: loadSettings };
  if (RECORDS_PLACES.includes(place))
    return { title: 'Records', key: 'records', load: loadRecords };
  return undefined;
}

export function App(): VNode {
  const page = pageAt(route.value);
  const title = page?.title;

  useEffect(() => {
    document.title = title ? `${title} · Tricade` : 'Tricade';
  }, [title]);

  useErrorBoundary((error: unknown) => {
    halt(error);
    reportError(error);
  });
  if (halted.value) return <Mishap cause={halted.value.cause} />;

  return (
    <>
      {page ? <Loader key={page.key} title={page.title} load={page.load} /> : <Lobby />}
      <NoticeBoard />
    </>
  );
}
