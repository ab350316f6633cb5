import { mkdtempSync, readFileSync, rmSync, truncateSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { readGolden } from '../../goldens/catalogue.ts';
import { startSiteServer } from '../../scripts/site-server.ts';
import { decodeReplay } from '../engine/replay/file.ts';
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

  test('names the same run by its rule set and options as by its mode and flags', () => {
    const named = ['--rule-set', 'endless-1', '--option', 'level=14', '--option', ' players = 1'];
    const { stdout } = tricade(['bot', 'quillstorm', '--json', ...named]);
    expect(JSON.parse(stdout)).toEqual(play('--mode', 'endless', '--rule-set', 'endless-1'));
  });

  test('plays a shared deal, which the replay carries', () => {
    const dealt = play('--deal', ' Cafe\u0301 ', '--out', 'dealt.tricade');
    expect(decodeReplay(readFileSync(join(folder, 'dealt.tricade'))).setup.deal).toBe('Café');
    expect(JSON.parse(tricade(['verify', 'dealt.tricade', '--json']).stdout)).toEqual(dealt);
    expect(new Set([dealt, play('--deal', 'tea'), play()].map(({ hash }) => hash)).size).toBe(3);
  });

  test.each([
    [
      ['joust', '--rule-set', 'tuned-9'],
      'joust has no rule set "tuned-9" (it has tuned-2, tuned-1',
    ],
    [['joust', '--mode', 'classic', '--rule-set', 'tuned-1'], 'joust classic has no rule set'],
    [['joust', '--option', 'danger=3'], 'no option "danger" (it has players, level)'],
    [['joust', '--option', 'level'], 'KEY=VALUE'],
    [['joust', '--option', 'level=two'], 'from 1 to 20, not "two"'],
    [['joust', '--option', 'level=2', '--option', 'level=3'], 'already given'],
    [['joust', '--option', 'level=2', '--level', '3'], 'either --level or --option level'],
    [['joust', '--mode', 'arcade', '--players', '4'], 'players must be from 1 to 2, not 4'],
    [['joust', '--deal', ' '], '1 to 100 characters'],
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
