import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { expect, test } from 'vitest';
import { playerIdOf } from '../engine/hashes.ts';
import { isPostgres } from '../server/database/location.ts';
import { ADA, BOB } from '../server/testing/client.ts';
import { expectOneLineError, idleRun, runCommand, serve } from '../server/testing/command.ts';
import { describeOnBoth, useFreshPaths } from '../server/testing/databases.ts';
import { fileScoring } from '../server/testing/tally-game.ts';
import { START, startTestServer } from '../server/testing/test-server.ts';

const freshPath = useFreshPaths();
const BOARD = 'tally/plain';

describeOnBoth((newDatabase) => {
  async function start() {
    const location = await newDatabase();
    const api = await startTestServer(location);
    const file = fileScoring(ADA, 30);
    const { id } = (await api.submit(ADA, 'Ada', file)).body;
    await api.submit(BOB, 'Bob', fileScoring(BOB, 20));
    const admin = (...args) => runCommand(['admin', ...args, '--database', location]);
    return { api, admin, location, id, file };
  }

  test('a host finds a player and their run, removes and bans, beside a running server', async () => {
    const { api, admin, id } = await start();
    const [ada, bob] = [ADA, BOB].map(playerIdOf);
    expect(JSON.parse(admin('players', 'ad', '--json').stdout)).toEqual({
      players: [{ id: ada, name: 'Ada', banned: false }],
    });
    expect(admin('runs', ada).stdout).toBe(`${id}  ${START}  tally/plain/plain-2  30\n`);

    expect(admin('remove', `http://games.example/#/watch/${id}`).stdout).toContain('(removed)');
    expect(admin('ban', bob).stdout).toBe(`${bob}  Bob  (banned)\n`);
    expect(await api.standings(BOARD)).toEqual([]);
    admin('unban', bob);
    admin('restore', id);
    expect(await api.standings(BOARD)).toEqual(['Ada 30', 'Bob 20']);
    expectOneLineError(admin('ban', id), `there is no player ${id}`);
  });

  test('a backup opens whole, and never overwrites another', async () => {
    const { api, admin, location, id, file } = await start();
    const backup = freshPath();
    expect(admin('backup', backup).stdout).toBe(`Backed up to ${backup}\n`);
    expectOneLineError(admin('backup', backup), 'already exists');

    const restored = isPostgres(location) ? await newDatabase() : backup;
    if (restored !== backup) execFileSync('pg_restore', [`--dbname=${restored}`, backup]);
    const copy = await startTestServer(restored);
    expect(await copy.board(BOARD)).toEqual(await api.board(BOARD));
    expect((await copy.replay(id)).body).toEqual(file);
  });
});

test('a run that a server takes after an admin command has used its file survives a kill', async () => {
  const flags = ['--database', freshPath()];
  const killed = await serve(...flags);
  expect(runCommand(['admin', 'players', ...flags]).status).toBe(0);
  await killed.submit(ADA, 'Ada', idleRun(ADA));
  await killed.stop('SIGKILL');
  expect(runCommand(['admin', 'players', ...flags]).stdout).toContain('Ada');
});

test('a mistyped id or database is named, and no database is made', () => {
  const env = { TRICADE_DATABASE: freshPath() };
  expectOneLineError(runCommand(['admin', 'ban', 'Ada'], { env }), '32 hex digits');
  expectOneLineError(runCommand(['admin', 'players'], { env }), 'there is no database');
  expect(existsSync(env.TRICADE_DATABASE)).toBe(false);
});
