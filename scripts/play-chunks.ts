/**
 * Left alone, the bundler makes a file for each set of pages that share a module. A game then
 * starts with some forty small files, which compress badly and spend much on naming each other.
 */
import { resolve } from 'node:path';
import { normalizePath, type ResolveModulePreloadDependenciesFn, type Rolldown } from 'vite';

const LOBBY = ['index.html'];
const TEASERS = 'src/app/daily/teasers.tsx';
/** Every game needs these, and all that they import, for its first frame. */
const PLAY = [
  'src/app/play/game-front.tsx',
  'src/kit/scene/skeleton.ts',
  'src/kit/picture/scenery.ts',
  'src/kit/picture/sprite-layer.ts',
];
/** Two games or all need each of these, and each would otherwise be a small file of its own. */
const SHARED = [
  'src/engine/bots/eyes.ts',
  'src/engine/bots/hands.ts',
  'src/engine/collision.ts',
  'src/engine/fractions.ts',
  'src/engine/link.ts',
  'src/engine/twists.ts',
  'src/kit/effects/flash-gate.ts',
  'src/kit/picture/brush.ts',
  'src/kit/picture/colour.ts',
  'src/kit/picture/motion.ts',
  'src/kit/picture/pixel-art.ts',
  'src/kit/scene/scene-effects.ts',
];

type Graph = Rolldown.ChunkingContext;

/** The modules and all that they import plainly, at any depth. */
function withImports(graph: Graph, modules: readonly string[]): Set<string> {
  const found = new Set(modules);
  for (const id of found) {
    for (const imported of graph.getModuleInfo(id)?.importedIds ?? []) found.add(imported);
  }
  return found;
}

function idsOf(paths: readonly string[]): string[] {
  return paths.map((path) => normalizePath(resolve(import.meta.dirname, '..', path)));
}

function commonModules(graph: Graph): Set<string> {
  const lobby = withImports(graph, idsOf(LOBBY));
  const needed = withImports(graph, idsOf([...PLAY, ...SHARED]));
  return new Set([...needed].filter((id) => !lobby.has(id)));
}

/** What the lobby's word on the dailies shares with play, so that it needs none of the rest. */
function sharedWithTeasers(graph: Graph): Set<string> {
  const common = commonModules(graph);
  return new Set([...withImports(graph, idsOf([TEASERS]))].filter((id) => common.has(id)));
}

/** The pages and the parts fetched on demand that need this module. */
function entriesNeeding(graph: Graph, module: string): string[] {
  const found = new Set([module]);
  const entries: string[] = [];
  for (const id of found) {
    const info = graph.getModuleInfo(id);
    if (info?.isEntry || info?.dynamicImporters.length) entries.push(id);
    for (const importer of info?.importers ?? []) found.add(importer);
  }
  return entries;
}

/**
 * What a game's view starts with, and nothing needs but these parts of the game. They share much
 * of it, which would otherwise be cut into a file for each use.
 */
function gameModules(graph: Graph, game: string, parts: readonly string[]): Set<string> {
  const isItsOwn = (id: string): boolean =>
    entriesNeeding(graph, id).every((entry) =>
      parts.some((part) => entry.includes(`games/${game}/${part}/`)),
    );
  const start = withImports(graph, idsOf([`src/games/${game}/view/index.ts`]));
  return new Set([...start].filter(isItsOwn));
}

/** The current levels come from two versions' folders, and compress far better as one file. */
function currentLevels(graph: Graph): Set<string> {
  const modules = withImports(graph, idsOf(['src/games/teddyball/rules/v2/levels.ts']));
  return new Set([...modules].filter((id) => /teddyball\/rules\/(v\d|level-files)/.test(id)));
}

/** What Teddyball's first frame shares with its editor and its commands. It has no level. */
function levelReading(graph: Graph): Set<string> {
  const start = ['view/index.ts', 'rules/v2/base.ts', 'level/read.ts'];
  const modules = withImports(graph, idsOf(start.map((path) => `src/games/teddyball/${path}`)));
  return new Set(
    [...modules].filter((id) => /teddyball\/(level\/|rules\/|sim\/difficulty)/.test(id)),
  );
}

/** The art that Teddyball's first frame shares with its editor, map and guide. */
function sharedArt(graph: Graph): Set<string> {
  const modules = withImports(graph, idsOf(['src/games/teddyball/view/index.ts']));
  return new Set([...modules].filter((id) => id.includes('teddyball/view/')));
}

/** What Joust starts with from these folders. Its guide, trophies and wardrobe each use a part of it. */
function joustModules(graph: Graph, folders: RegExp): Set<string> {
  const modules = withImports(graph, idsOf(['src/games/joust/view/index.ts']));
  return new Set([...modules].filter((id) => folders.test(id)));
}

function chunk(name: string, list: (graph: Graph) => Set<string>): Rolldown.CodeSplittingGroup {
  let modules: Set<string> | undefined;
  return {
    debugName: name,
    name(id: string, graph: Graph): string | undefined {
      modules ??= list(graph);
      return modules.has(id) ? name : undefined;
    },
  };
}

export function playChunks(): Rolldown.CodeSplittingOptions {
  return {
    includeDependenciesRecursively: false,
    groups: [
      { name: 'lobby', tags: ['$initial'] },
      chunk('basics', sharedWithTeasers),
      chunk('play', commonModules),
      chunk('quillstorm', (graph) => gameModules(graph, 'quillstorm', ['view', 'sim', 'bot'])),
      chunk('joust', (graph) => joustModules(graph, /joust\/(game|sim|bot|rules)/)),
      chunk('joust-art', (graph) =>
        joustModules(graph, /joust\/view\/(art\/|journey|attire|ui\/special)/),
      ),
      chunk('teddyball-rules', levelReading),
      chunk('teddyball-levels', currentLevels),
      chunk('teddyball', (graph) => gameModules(graph, 'teddyball', ['view', 'sim', 'bot'])),
      chunk('teddyball-art', sharedArt),
    ],
  };
}

/** The files above, and those that the bundler names after a game's view and its default rules. */
const FIRST_FRAME_FILE =
  /^assets\/(basics|play|quillstorm|(joust|teddyball)(-\w+)?|view|v\d)-.{8}\./;

/**
 * A file lists all the files of each page that it may open, to fetch them together. Such lists
 * compress badly, so the lobby's has only the games'. The browser finds the rest from their imports.
 */
export const filesToPreload: ResolveModulePreloadDependenciesFn = (_page, files, { hostId }) =>
  hostId.startsWith('assets/index-') ? files.filter((file) => FIRST_FRAME_FILE.test(file)) : files;
