import { expect, test } from 'vitest';
import { encodeReplay } from '../engine/replay/file.ts';
import { ADA, BOB, refusal } from './testing/client.ts';
import { describeOnBoth } from './testing/databases.ts';
import { POINT, QUIT, replayOfPresses, WIN } from './testing/tally-game.ts';
import { startTestServer } from './testing/test-server.ts';

const SECRETS = { Ada: ADA, Bob: BOB };

describeOnBoth((newDatabase) => {
  async function start() {
    const api = await startTestServer(await newDatabase());
    function play(name, level, points, { ending = [WIN, QUIT], ...changes } = {}) {
      const setup = { mode: 'levels', rules: 'levels-2', options: { level, players: 1 } };
      const presses = [...Array(points).fill(POINT), ...ending];
      const replay = replayOfPresses(SECRETS[name], presses, { ...setup, ...changes });
      return api.submit(SECRETS[name], name, encodeReplay(replay));
    }
    return { ...api, play };
  }

  test('each level has its own boards, for each period and rule set', async () => {
    const api = await start();
    await api.play('Ada', 1, 30);
    await api.play('Ada', 2, 8);
    await api.play('Ada', 2, 4, { rules: 'levels-1' });
    api.setClock('2027-01-11T00:00:00.000Z');
    expect((await api.play('Bob', 2, 5)).body.ranks).toEqual({ all: 2, week: 1 });

    const standings = (query) => api.standings(`tally/levels?${query}`);
    expect(await standings('level=1')).toEqual(['Ada 30']);
    expect(await standings('level=2')).toEqual(['Ada 8', 'Bob 5']);
    expect(await standings('level=2&period=week')).toEqual(['Bob 5']);
    expect(await standings('level=2&rules=levels-1')).toEqual(['Ada 40']);
    expect(await standings('level=3')).toEqual([]);

    const { body } = await api.sendJson('GET', '/api/player', BOB);
    const place = { game: 'tally', mode: 'levels', rules: 'levels-2', level: 2 };
    expect(body.places).toMatchObject([
      { ...place, period: 'all', rank: 2 },
      { ...place, period: 'week', rank: 1 },
    ]);
  });

  test('only a clear by a person with no help ranks', async () => {
    const api = await start();
    const tough = { speed: 100, tough: true, autoFire: false };
    for (const [changes, expected] of [
      [{ ending: [QUIT] }, refusal(422, 'unranked', 'not cleared')],
      [{ ending: [WIN] }, refusal(422, 'unfinished')],
      [{ bot: true }, refusal(422, 'unranked', 'bot')],
      [{ assists: tough }, refusal(422, 'unranked', 'assist')],
    ]) {
      expect(await api.play('Ada', 2, 9, changes)).toMatchObject(expected);
    }
    expect(await api.board('tally/levels?level=2')).toEqual([]);
  });

  test('a level that has no board is refused with the cause', async () => {
    const api = await start();
    for (const [path, expected] of [
      ['levels', refusal(404, 'not_found', 'from 1 to 3')],
      ['levels?level=0', refusal(404, 'not_found', 'from 1 to 3')],
      ['levels?level=4', refusal(404, 'not_found', 'from 1 to 3')],
      ['levels?level=1.5', refusal(400, 'bad_request', 'whole number')],
      ['levels?level=1&level=2', refusal(400, 'bad_request', 'whole number')],
      ['plain?level=1', refusal(404, 'not_found', 'no boards by level')],
    ]) {
      expect(await api.send(`/api/boards/tally/${path}`)).toMatchObject(expected);
    }
  });
});
