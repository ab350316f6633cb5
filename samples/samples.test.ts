/** The replays are played with the goldens, and the browser's samples opened in e2e/samples.spec.ts. */
import { execFileSync } from 'node:child_process';
import { copyFileSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { GAMES } from '../src/games/games.ts';
import { isPostgres } from '../src/server/database/location.ts';
import { ADA, refusal } from '../src/server/testing/client.ts';
import { idleRun } from '../src/server/testing/command.ts';
import { describeOnBoth } from '../src/server/testing/databases.ts';
import { startTestServer } from '../src/server/testing/test-server.ts';
import { judge } from '../src/server/verify/judge.ts';
import { readReleases } from './catalogue.ts';

describe.each(readReleases())('what $version stored', ({ pathOf, replays, sent, madeAt }) => {
  const fileOf = (name) => new Uint8Array(readFileSync(pathOf(`replays/${name}.tricade`)));

  function restoreTo(location) {
    if (!isPostgres(location)) return copyFileSync(pathOf('boards.sqlite'), location);
    const flags = ['--no-psqlrc', '--set=ON_ERROR_STOP=1', `--file=${pathOf('postgres.sql')}`];
    execFileSync('psql', [...flags, location]);
  }

  const boardOf = ({ replay }) => {
    const { game, mode, rules } = replays[replay];
    return `${game}/${mode}?rules=${rules}`;
  };

  function entriesOn(board) {
    return sent
      .filter((run) => run.fate === 'best' && boardOf(run) === board)
      .map(({ id, name, replay }) => ({ id, name, score: replays[replay].score }))
      .sort((a, b) => b.score - a.score);
  }

  describeOnBoth((newDatabase) => {
    test('the database has its boards, replays, removals and bans, and takes more', async () => {
      const location = await newDatabase();
      restoreTo(location);
      const verifier = { verify: async (submission) => judge(GAMES, submission) };
      const api = await startTestServer(location, { games: GAMES, verifier, acceptBots: true });
      api.setClock(madeAt);

      for (const board of new Set(sent.map(boardOf))) {
        for (const period of ['all', 'week']) {
          expect(await api.board(`${board}&period=${period}`)).toMatchObject(entriesOn(board));
        }
      }
      const refusals = { removed: refusal(410, 'removed'), banned: refusal(403, 'banned') };
      for (const { id, secret, name, replay, fate } of sent) {
        const answer = await api.submit(secret, name, fileOf(replay));
        expect(answer).toMatchObject(refusals[fate] ?? { status: 200, body: { id } });
        if (!refusals[fate]) expect((await api.replay(id)).body).toEqual(fileOf(replay));
      }
      expect((await api.submit(ADA, 'Ada', idleRun(ADA))).status).toBe(201);
    });
  });
});
