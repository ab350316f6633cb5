import { mkdtempSync, readFileSync, rmSync, truncateSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { readGolden } from '../../goldens/catalogue.ts';
import { startSiteServer } from '../../scripts/site-server.ts';
import { setOf } from '../games/teddyball/level/testing/lbreakout-set.ts';
import { expectOneLineError, runCommand } from '../server/testing/command.ts';

const folder = mkdtempSync(join(tmpdir(), 'tricade-'));
afterAll(() => rmSync(folder, { recursive: true }));

function tricade(args, env = {}) {
  return runCommand(args, { cwd: folder, env });
}

test.each(['serve', 'admin', 'bot', 'verify', 'levels', 'lab'])('%s has help', (command) => {
  const { status, stdout } = tricade([command, '--help']);
  expect(status).toBe(0);
  expect(stdout).toContain(`Usage: tricade ${command}`);
});

describe('bot', () => {
  // With no upgrades, wave 14 is soon over.
  const play = (...flags) =>
    JSON.parse(tricade(['bot', 'quillstorm', '--level', '14', '--json', ...flags]).stdout);

  test('plays a run to its end, which verify finds again', () => {
    const summary = play('--mode', 'endless', '--out', 'run.tricade');
    expect(Object.keys(summary)).toEqual([
      'game',
      'mode',
      'rules',
      'score',
      'stage',
      'ticks',
      'outcome',
      'hash',
    ]);
    expect(summary).toMatchObject({
      game: 'quillstorm',
      mode: 'endless',
      stage: 14,
      outcome: 'lost',
    });
    expect(JSON.parse(tricade(['verify', 'run.tricade', '--json']).stdout)).toEqual(summary);
  });

  test('gives the same run for the same flags, and another for any other', () => {
    const runs = [[], [], ['--seed', '2'], ['--skill', 'novice'], ['--secret', 'c'.repeat(32)]];
    const [first, again, ...others] = runs.map((flags) => play(...flags).hash);
    expect(again).toBe(first);
    expect(new Set([first, ...others]).size).toBe(4);
  });

  test.each([
    [['pong'], 'no game "pong"'],
    [['quillstorm', '--mode', 'easy'], 'no mode "easy"'],
    [['quillstorm', '--skill', 'god'], 'novice, average, expert'],
    [['quillstorm', '--seed', '1.5'], 'whole number'],
    [['quillstorm', '--level', '22'], 'from 1 to 21'],
    [['quillstorm', '--secret', 'abc'], '32 hex digits'],
    [['quillstorm', '--sead', '1'], "unknown option '--sead'"],
    [['quillstorm', '--level', '21', '--out', 'nowhere/run'], 'cannot write nowhere/run'],
  ])('refuses %j', (args, cause) => {
    expectOneLineError(tricade(['bot', ...args]), cause);
  });
});

describe('verify', () => {
  const golden = readGolden('quillstorm-standard-1');

  function changed(index, value) {
    const bytes = readFileSync(golden.path);
    bytes[index] = value ?? bytes[index] ^ 1;
    return bytes;
  }

  test('prints a summary for people', () => {
    expect(tricade(['verify', golden.path]).stdout).toContain(
      `lost at stage 21 with ${golden.summary.score} points`,
    );
  });

  test.each([
    ['damaged', changed(2000), 'damaged'],
    ['cut-short', golden.bytes.subarray(0, 2000), 'cut short'],
    ['newer-format', changed(5, 3), 'newer'],
    ['foreign', 'hello', 'not a Tricade replay'],
  ])('refuses a %s file', (name, bytes, cause) => {
    writeFileSync(join(folder, name), bytes);
    expectOneLineError(tricade(['verify', name, '--json']), cause);
  });

  test('refuses a file of gigabytes without reading it all', () => {
    writeFileSync(join(folder, 'huge'), golden.bytes);
    truncateSync(join(folder, 'huge'), 5e9);
    expectOneLineError(tricade(['verify', 'huge']), 'too large');
  });

  test('names a file that it cannot read', () => {
    expectOneLineError(tricade(['verify', 'missing']), 'cannot read missing: no such file');
    expectOneLineError(tricade(['verify', '.']), 'directory');
  });
});

describe('serve', () => {
  let server;
  beforeAll(async () => {
    server = await startSiteServer();
  }, 60_000);
  afterAll(() => server.stop());
  const get = (path) => fetch(new URL(path, server.address));

  test('answers its health check', async () => {
    const response = await get('/api/health');
    expect([response.status, await response.json()]).toEqual([200, { status: 'ok' }]);
  });

  test('serves a page that is always fresh, with assets that are compressed and kept', async () => {
    const page = await get('/');
    expect(page.headers.get('cache-control')).toBe('no-cache');
    const script = await get(/src="(\.\/assets\/[^"]+)"/.exec(await page.text())[1]);
    expect(script.headers.get('cache-control')).toContain('immutable');
    expect(script.headers.get('content-encoding')).toMatch(/gzip|br/);
  });

  test.each([
    ['/api/nothing', 404],
    ['/%zz', 400],
  ])('answers %s with %i and an error in JSON', async (path, status) => {
    const response = await get(path);
    expect([response.status, Object.keys(await response.json())]).toEqual([
      status,
      ['error', 'message'],
    ]);
  });

  test('names a port that is taken, or is no port, from a flag or the environment', () => {
    const { port } = new URL(server.address);
    expectOneLineError(
      tricade(['serve'], { TRICADE_HOST: '127.0.0.1', TRICADE_PORT: port }),
      'already in use',
    );
    expectOneLineError(tricade(['serve', '--port', '70000']), 'from 0 to 65535');
  });
});

describe('levels check', () => {
  test('with no files, finds the 100 built-in levels ok', () => {
    const { status, stdout } = tricade(['levels', 'check', '--json']);
    const { levels } = JSON.parse(stdout);
    expect([status, levels.filter(({ ok }) => ok).length]).toEqual([0, 100]);
    expect(levels[2]).toEqual({
      file: 'levels/003-heart.txt',
      name: 'Heart',
      ok: true,
      problems: [],
    });
  });

  test('names the file, line and cause, and goes on to the other files', () => {
    writeFileSync(join(folder, 'bad.txt'), 'name: Bad\n11\n1?');
    writeFileSync(join(folder, 'good.txt'), '\uFEFFname: Gut\r\n1x1 \r\n');
    const files = ['bad.txt', 'missing.txt', 'good.txt'];
    expect(tricade(['levels', 'check', ...files])).toMatchObject({
      status: 1,
      stdout: '1 of 3 ok\n',
      stderr:
        'bad.txt:3: unknown letter "?" in column 2\ncannot read missing.txt: no such file or directory\n',
    });
    const { levels } = JSON.parse(tricade(['levels', 'check', '--json', ...files]).stdout);
    expect(levels.map(({ name, ok }) => [name, ok])).toEqual([
      ['Bad', false],
      ['', false],
      ['Gut', true],
    ]);
  });

  test('refuses a huge file by its size', () => {
    writeFileSync(join(folder, 'huge.txt'), '1');
    truncateSync(join(folder, 'huge.txt'), 3 * 2 ** 30);
    const { status, stderr } = tricade(['levels', 'check', 'huge.txt']);
    expect([status, stderr]).toEqual([1, expect.stringMatching(/^huge.txt:1: .*64 KiB.*\n$/)]);
  });

  test('counts each level of an LBreakout2 set, and says what has no match', () => {
    const set = setOf(
      { name: 'Open', author: 'Ada', bricks: ['dx'], bonuses: ['g'] },
      { name: 'Shut', bricks: ['EEE', 'EdE', 'EEE'] },
    );
    writeFileSync(join(folder, 'Set'), set);
    const { status, stdout } = tricade(['levels', 'check', '--json', 'Set']);
    expect([status, JSON.parse(stdout).levels]).toEqual([
      1,
      [
        {
          file: 'Set',
          name: 'Open',
          ok: true,
          problems: [],
          unmatched: ['gold', 'bricks that heal'],
        },
        {
          file: 'Set',
          name: 'Shut',
          ok: false,
          problems: [expect.stringMatching(/^Set:48: .*sealed off/)],
        },
      ],
    ]);
  });
});
