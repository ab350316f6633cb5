import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import which from 'which';
import { bundleScript } from '../scripts/bundle.ts';
import { decodeReplay } from '../src/engine/replay/file.ts';
import { playOn } from '../src/engine/replay/playback.ts';
import { startRun } from '../src/engine/run.ts';
import { findGame, GAMES } from '../src/games/index.ts';
import { PROBE_ENTRY, readGolden, readGoldens } from './catalogue.ts';
import { verify } from './probe.ts';

const goldens = readGoldens();

test('every rule set of every game is pinned by a golden replay', () => {
  const ruleSets = GAMES.flatMap((game) =>
    Object.values(game.modes).flatMap((mode) =>
      Object.keys(mode.ruleSets).map((rules) => `${game.id} ${rules}`),
    ),
  );
  const pinned = goldens.map(({ summary }) => `${summary.game} ${summary.rules}`);
  expect(pinned.length).toBeGreaterThan(0);
  expect(new Set(pinned)).toEqual(new Set(ruleSets));
});

test.each([
  ['quillstorm-standard-1', 21],
  ['quillstorm-endless-1', 51],
])('%s goes from wave 1 into the swarm, and is overwhelmed there', (name, stage) => {
  const { bytes, summary } = readGolden(name);
  expect(decodeReplay(bytes).setup.options.level).toBe(1);
  expect(summary).toMatchObject({ stage, outcome: 'lost' });
});

test('joust-tuned-1 goes from wave 1 to victory in wave 20', () => {
  const { bytes, summary } = readGolden('joust-tuned-1');
  expect(decodeReplay(bytes).setup.options.level).toBe(1);
  expect(summary).toMatchObject({ stage: 20, outcome: 'won' });
});

test('Teddyball’s campaign replays beat every boss and meet every twist', () => {
  const bosses = new Set();
  const spells = new Set();
  for (const { bytes } of goldens.filter(({ name }) => name.startsWith('teddyball-campaign'))) {
    const replay = decodeReplay(bytes);
    const run = startRun(findGame('teddyball'), replay.setup);
    while (run.ticks < replay.ticks) {
      playOn(run, replay, run.ticks + 1);
      for (const { type, kind } of run.state.events) {
        if (type === 'bossDefeated') bosses.add(run.state.number);
        if (type === 'spellBegan') spells.add(`${run.state.table.level.twist}: ${kind}`);
      }
    }
  }
  expect(bosses).toEqual(new Set([10, 20, 30, 40, 50, 60, 70, 80, 90, 100]));
  const twists = ['freeze', 'slow-time', 'darkness', 'storm'];
  expect(spells).toEqual(new Set(twists.flatMap((kind) => [`${kind}: ${kind}`, `chaos: ${kind}`])));
});

describe('in Node', () => {
  test.each(goldens)('$name ends as it did when it was played', ({ bytes, summary }) => {
    expect(verify(bytes)).toEqual(summary);
  });
});

for (const [engine, program] of [
  ['JavaScriptCore', 'jsc'],
  ['SpiderMonkey', 'js102'],
]) {
  const isMissing = !which.sync(program, { nothrow: true });

  describe.skipIf(isMissing && !process.env.TRICADE_REQUIRE_ALL_SUITES)(
    `in ${engine} (${program})`,
    () => {
      let folder;
      let probe;
      beforeAll(async () => {
        folder = mkdtempSync(join(tmpdir(), 'tricade-'));
        probe = await bundleScript(PROBE_ENTRY, 'probe');
      }, 60_000);
      afterAll(() => rmSync(folder, { recursive: true }));

      test.each(goldens)('$name ends with the same hash', ({ bytes, summary }) => {
        const script = join(folder, 'verify.js');
        writeFileSync(script, `${probe}\nprint(JSON.stringify(probe.verify([${bytes.join()}])));`);
        expect(JSON.parse(execFileSync(program, [script], { encoding: 'utf8' }))).toEqual(summary);
      });
    },
  );
}
