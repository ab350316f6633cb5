/** The built `tricade serve` in processes of its own, with the real games and workers. */
import { copyFileSync, readFileSync, writeFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { readGolden } from '../../goldens/catalogue.ts';
import { BOT_SECRET } from '../engine/bots/bot-run.ts';
import { ADA, BOB, refusal, secretOf } from '../server/testing/client.ts';
import { expectOneLineError, idleRun, runCommand, serve } from '../server/testing/command.ts';
import { describeOnBoth, describeOnPostgres, useFreshPaths } from '../server/testing/databases.ts';

const freshPath = useFreshPaths();
const BOARD = 'quillstorm/standard';
const UNLIMITED = ['--rate-limit', '0'];

const burst = Array.from({ length: 48 }, (_, index) => {
  const secret = secretOf(index + 10);
  return [secret, `Player ${index}`, idleRun(secret)];
});

test("bots' runs rank only with --accept-bots, at the score they were played to", async () => {
  const [strict, open] = await Promise.all([serve(), serve('--accept-bots')]);
  for (const name of ['quillstorm-standard-1', 'joust-tuned-1']) {
    const { bytes, summary } = readGolden(name);
    const { game, mode, rules, score, stage } = summary;
    expect(await strict.submit(BOT_SECRET, 'Bot', bytes)).toMatchObject(refusal(422, 'unranked'));
    await open.submit(BOT_SECRET, 'Bot', bytes);
    expect(await open.board(`${game}/${mode}?period=all&rules=${rules}`)).toMatchObject([
      { score, stage },
    ]);
  }
  // An earlier rule set's run is not on the current board.
  expect(await open.board('quillstorm/standard?period=all')).toEqual([]);
});

test('SIGTERM ends it cleanly, with everything in the one file and no secret in it', async () => {
  const [path, copy] = [freshPath(), freshPath()];
  const server = await serve('--database', path);
  await server.submit(ADA, 'Ada', idleRun(ADA));
  expect(await server.stop()).toBe(0);

  const log = server.log().trim().split('\n');
  expect(JSON.parse(log.at(-1))).toMatchObject({ msg: 'shutting down', signal: 'SIGTERM' });
  const stored = readFileSync(path);
  expect([stored.includes(ADA), stored.includes(ADA, 'hex')]).toEqual([false, false]);
  copyFileSync(path, copy);
  expect(await (await serve('--database', copy)).board(BOARD)).toMatchObject([{ name: 'Ada' }]);
});

test("--allow-origin takes lists, and a page's whole address", async () => {
  const listed = 'http://one.example, https://Games.example/arcade/';
  const server = await serve('--allow-origin', listed, '--allow-origin', 'http://two.example');
  const origin = 'https://games.example';
  const { headers } = await server.send('/api/health', { headers: { origin } });
  expect(headers.get('access-control-allow-origin')).toBe(origin);
});

test('a bad setting gets one line with its cause', () => {
  const notes = freshPath();
  writeFileSync(notes, 'These are my notes, and not a database.');
  for (const [env, cause] of [
    [{ TRICADE_DATABASE: notes }, 'not a database'],
    [{ TRICADE_DATABASE: `${freshPath()}/boards.db` }, 'no such file or directory'],
    [{ TRICADE_DATABASE: 'mysql://127.0.0.1/boards' }, 'starts postgres://'],
    [{ TRICADE_ACCEPT_BOTS: 'maybe' }, 'TRICADE_ACCEPT_BOTS must be 1 or 0'],
    [{ TRICADE_ALLOW_ORIGIN: 'games.example' }, 'like https://'],
  ]) {
    const settings = { TRICADE_DATABASE: freshPath(), ...env };
    expectOneLineError(runCommand(['serve', '--port', '0'], { env: settings }), cause);
  }
  expect(readFileSync(notes, 'utf8')).toBe('These are my notes, and not a database.');
});

describeOnBoth((newDatabase) => {
  test('kill -9 in a burst of submissions loses no acknowledged run', async () => {
    const flags = ['--database', await newDatabase(), ...UNLIMITED];
    const killed = await serve(...flags);
    const acknowledged = new Map();
    const waiting = [...burst];
    async function keepSending() {
      for (let next = waiting.pop(); next; next = waiting.pop()) {
        const { status, body } = await killed.submit(...next);
        if (status === 201) acknowledged.set(body.id, next[2]);
        if (acknowledged.size === 12) await killed.stop('SIGKILL');
      }
    }
    await Promise.allSettled(Array.from({ length: 8 }, keepSending));
    expect(acknowledged.size).toBeGreaterThanOrEqual(12);
    expect(acknowledged.size).toBeLessThan(burst.length);

    const restarted = await serve(...flags);
    const ids = (await restarted.board(BOARD)).map(({ id }) => id);
    for (const [id, file] of acknowledged) {
      expect(ids).toContain(id);
      expect((await restarted.replay(id)).body).toEqual(file);
    }
  });

  test('two servers start at once on an empty database, take the same runs, and agree', async () => {
    const flags = ['--database', await newDatabase(), ...UNLIMITED];
    const servers = await Promise.all([serve(...flags), serve(...flags)]);
    const answers = await Promise.all(
      burst.slice(0, 20).map((run) => Promise.all(servers.map((server) => server.submit(...run)))),
    );
    for (const pair of answers) expect(pair.map(({ status }) => status).sort()).toEqual([200, 201]);

    const [first, second] = await Promise.all(servers.map((server) => server.board(BOARD)));
    expect(first).toHaveLength(20);
    expect(second).toEqual(first);
  });
});

describeOnPostgres('when PostgreSQL goes away', (cluster) => {
  test('the server answers 503, keeps serving the games, and recovers', async () => {
    const location = (await cluster.createDatabase()).replace('@', ':hunter2@');
    const server = await serve('--database', location);
    await server.submit(ADA, 'Ada', idleRun(ADA));

    await cluster.halt();
    for (const answer of [
      await server.send('/api/health'),
      await server.send(`/api/boards/${BOARD}`),
      await server.submit(BOB, 'Bob', idleRun(BOB)),
    ]) {
      expect(answer).toMatchObject(refusal(503, 'unavailable'));
      expect(answer.headers.get('retry-after')).toBe('5');
    }
    expect((await server.send('/')).status).toBe(200);
    const latecomer = runCommand(['serve', '--port', '0', '--database', location]);
    expectOneLineError(latecomer, 'connection refused');

    await cluster.start();
    expect((await server.submit(BOB, 'Bob', idleRun(BOB))).status).toBe(201);
    expect(await server.board(BOARD)).toHaveLength(2);
    expect(server.log() + latecomer.stderr).not.toContain('hunter2');
  });
});
