import { spawnSync } from 'node:child_process';
import { cpSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { afterAll, expect, test } from 'vitest';

const project = mkdtempSync(join(tmpdir(), 'tricade-'));
for (const path of ['biome.json', '.gitignore', 'lint/portable-maths.grit'])
  cpSync(path, join(project, path));
afterAll(() => rmSync(project, { recursive: true }));

function lint(path, code) {
  mkdirSync(join(project, dirname(path)), { recursive: true });
  writeFileSync(join(project, path), `${code}\n`);
  const biome = resolve('node_modules/@biomejs/biome/bin/biome');
  return spawnSync(process.execPath, [biome, 'lint', path], { cwd: project, encoding: 'utf8' });
}

const SIM = 'src/games/quillstorm/sim/sample.ts';
const VIEW = 'src/games/quillstorm/view/sample.ts';

test.each([
  [SIM, 'export const x = Math.sin(1);', 'engine/maths.ts'],
  [SIM, 'export const x = Math.random();', 'engine/random.ts'],
  [SIM, 'export const x = 1.15 ** 3;', 'engine/maths.ts'],
  [SIM, 'export const x = Date.now();', 'ticks'],
  [SIM, "import '../view/index.ts';", 'without a browser'],
  [SIM, "import 'node:fs';", 'without Node'],
  [VIEW, "import '../../joust/game.ts';", 'No game imports another'],
  ['src/engine/sample.ts', "import '../games/index.ts';", 'know no game'],
  ['src/lab/core/sample.ts', "import 'node:fs';", 'without Node'],
  ['src/lab/core/sample.ts', 'export const x = Math.random();', 'engine/random.ts'],
  ['src/kit/sample.ts', "import '../app/route.ts';", 'toward the engine'],
])('in %s the linter refuses `%s`', (path, code, reason) => {
  const { status, stderr } = lint(path, code);
  expect(status).toBe(1);
  expect(stderr).toContain(reason);
});

test("a view may use the platform's maths, and the simulation what is exact everywhere", () => {
  expect(lint(VIEW, 'export const x = Math.sin(Math.random());').status).toBe(0);
  expect(lint(SIM, 'export const x = Math.floor(Math.sqrt(2) * 3);').status).toBe(0);
});
