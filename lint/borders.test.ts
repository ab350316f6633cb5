import { spawnSync } from 'node:child_process';
import {
  cpSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve, sep } from 'node:path';
import { afterAll, expect, test } from 'vitest';

const SIM = 'src/games/quillstorm/sim';
const VIEW = 'src/games/quillstorm/view';
const LATER = 'only from those before it';
const NO_BROWSER = 'without a browser';
const NO_NODE = 'without Node';

const REFUSED = [
  [SIM, 'export const x = Math.sin(1);', 'engine/maths.ts'],
  [SIM, 'export const x = Math.random();', 'engine/random.ts'],
  [SIM, 'export const x = 1.15 ** 3;', 'engine/maths.ts'],
  [SIM, 'export const x = Date.now();', 'global variable Date'],
  ['src/lab/core', 'export const x = Math.random();', 'engine/random.ts'],

  ['src/engine', "import '../protocol/wire.ts';", LATER],
  ['src/engine', "import '../games/games.ts';", LATER],
  ['src/protocol', "import '../lab/core/plan.ts';", LATER],
  ['src/protocol', "import '../net/peer.ts';", LATER],
  ['src/net', "import '../games/games.ts';", LATER],
  ['src/kit', "import '../app/route.ts';", LATER],
  ['src/kit', "export * from '../games/cabinets.ts';", LATER],
  ['src/lab/core', "import '../../games/subjects.ts';", LATER],
  ['src/games/teddyball/workshop', "import '../../../app/route.ts';", LATER],
  ['src/games', "import '../app/route.ts';", LATER],
  ['src/server', "import '../cli/files.ts';", LATER],

  [VIEW, "import '../../joust/game.ts';", 'No game imports another'],
  [VIEW, "import '../../cabinets.ts';", 'lists that it is on'],
  ['src/games/joust', "import '../games.ts';", 'lists that it is on'],
  ['src/app', "import '../games/joust/game.ts';", 'Only the four lists'],
  ['src/app', "export const x = import('../games/joust/view/index.ts');", 'Only the four lists'],
  ['src/server', "import type {} from '../games/joust/sim/state.ts';", 'Only the four lists'],
  ['src/cli', "import '../games/teddyball/level/read.ts';", 'Only the four lists'],

  [SIM, "import '../view/index.ts';", NO_BROWSER],
  [SIM, "import '../../../kit/halt.ts';", NO_BROWSER],
  [SIM, "import 'preact/hooks';", NO_BROWSER],
  [SIM, "export const x = import('@preact/signals');", NO_BROWSER],
  ['src/lab/core', "import '../../kit/halt.ts';", NO_BROWSER],
  ['src/server', "import '../games/cabinets.ts';", NO_BROWSER],
  ['src/cli', "import '../app/route.ts';", NO_BROWSER],
  [SIM, "import 'node:fs';", NO_NODE],
  [VIEW, "import '../../../lab/pool.ts';", NO_NODE],
  ['src/lab/core', "import '../report/json.ts';", NO_NODE],
  ['src/app', "import '../games/commands.ts';", NO_NODE],

  [VIEW, "import '../rules/v1/world.ts';", "run's own rules"],
  [SIM, "import '../rules/v1/index.ts';", "run's own rules"],
].map(([folder, code, reason], index) => ({ path: `${folder}/refused-${index}.ts`, code, reason }));

const ALLOWED = [
  [VIEW, 'export const x = Math.sin(Math.random());'],
  [SIM, 'export const x = Math.floor(Math.sqrt(2) * 3);'],
  ['src/games/joust', "export const x = import('./rules/v1/index.ts');"],
  ['src/games/joust/rules/v2', "import '../v1/index.ts';"],
  ['src/games', "import './joust/game.ts';"],
  ['src/app', "import '../games/cabinets.ts';"],
].map(([folder, code], index) => ({ path: `${folder}/allowed-${index}.ts`, code }));

const CIRCLES = [
  { path: `${SIM}/hen.ts`, code: "import { egg } from './egg.ts';\nexport const hen = [egg];" },
  { path: `${SIM}/egg.ts`, code: "import { hen } from './hen.ts';\nexport const egg = [hen];" },
  {
    path: `${SIM}/up.ts`,
    code: "import type { Down } from './down.ts';\nexport type Up = Down[];",
  },
  { path: `${SIM}/down.ts`, code: "import type { Up } from './up.ts';\nexport type Down = Up[];" },
];

const project = mkdtempSync(join(tmpdir(), 'tricade-'));
afterAll(() => rmSync(project, { recursive: true }));

for (const path of ['biome.json', '.gitignore']) cpSync(path, join(project, path));
cpSync('lint', join(project, 'lint'), { recursive: true });
for (const { path, code } of [...REFUSED, ...ALLOWED, ...CIRCLES]) {
  mkdirSync(join(project, dirname(path)), { recursive: true });
  writeFileSync(join(project, path), `${code}\n`);
}
const { stdout } = spawnSync(
  process.execPath,
  [resolve('node_modules/@biomejs/biome/bin/biome'), 'lint', '--reporter=github', 'src'],
  { cwd: project, encoding: 'utf8' },
);

function errorsIn(path) {
  const errors = stdout.split('\n').filter((line) => line.startsWith('::error'));
  return errors.filter((line) => line.includes(`${path},`)).join('\n');
}

test.each(REFUSED)('the linter refuses $path: $code', ({ path, reason }) => {
  expect(errorsIn(path)).toContain(reason);
});

test.each(ALLOWED)('the linter allows $path: $code', ({ path }) => {
  expect(errorsIn(path)).toBe('');
});

test('the linter refuses a circle of values, and allows one of types', () => {
  expect(errorsIn(`${SIM}/hen.ts`)).toContain('cycle');
  expect(errorsIn(`${SIM}/up.ts`)).toBe('');
});

test("only the benchmark's two scenes import from inside a game's folder, from outside games/", () => {
  const files = ['src', 'bench', 'e2e', 'goldens', 'samples', 'scripts'].flatMap((folder) =>
    readdirSync(folder, { recursive: true }).map((file) =>
      `${folder}/${file}`.replaceAll(sep, '/'),
    ),
  );
  const reaching = files
    .filter((file) => /\.tsx?$/.test(file) && !file.startsWith('src/games/'))
    .filter((file) =>
      /(from |import\()'[./]+(src\/)?games\/\w+\//.test(readFileSync(file, 'utf8')),
    );
  expect(reaching.length).toBeLessThanOrEqual(2);
  expect(reaching.filter((file) => !file.startsWith('bench/page/'))).toEqual([]);
});
