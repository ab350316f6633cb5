import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { readReleases } from '../../../samples/catalogue.ts';
import { importInto, openBrowser } from '../testing/browser.ts';
import { LOSE, POINT, switchOn } from '../testing/counting-game.ts';

const { pathOf } = readReleases().find(({ version }) => version === '0.1.0');
const OLD_FILE = readFileSync(pathOf('export.json'), 'utf8');

async function player(name, runs = 0) {
  const browser = openBrowser();
  const tab = await switchOn(await browser.openTab());
  tab.rename = (newName) => {
    tab.profile.write({ name: newName, isSent: true });
    tab.noteChoices('name');
  };
  for (let score = 1; score <= runs; score++) {
    await tab.runs.start('campaign', { custom: 'a' });
    tab.press([...Array(score).fill(POINT), LOSE]);
  }
  if (name) tab.rename(name);
  await browser.settle();
  return Object.assign(tab, { browser });
}

const fileOf = (tab, text) => tab.readExportFile(new File([text], 'data.json'));

test('every run here and every run in the file is kept, however many', async () => {
  const [here, there] = [await player('Bob', 10), await player('Ada', 28)];
  expect(await importInto(here, await there.exportData())).toMatchObject({ runs: 28 });
  expect(await here.loadHistory()).toHaveLength(38);
});

test('the preview says what an import then does, and itself changes nothing', async () => {
  const tab = await player('Bob', 1);
  const before = await tab.exportData();
  const file = await fileOf(tab, OLD_FILE);
  const preview = await tab.previewImport(file, true);
  expect(preview).toMatchObject({
    runs: 3,
    saves: 4,
    ownLevels: 2,
    clearedLevels: 1,
    newName: 'Zoë 李',
  });
  expect(await tab.exportData()).toBe(before);
  expect(await tab.importData(file, true)).toEqual(preview);
  expect(await tab.previewImport(file, true)).toEqual({
    ...Object.fromEntries(Object.keys(preview).map((key) => [key, 0])),
    newName: undefined,
  });
});

test.each([
  [true, 'Ada', 'Bob'],
  [false, 'Bob', 'Ada'],
])(
  'with another player’s file, whoever is not chosen keeps their name: %s',
  async (becomes, own, former) => {
    const players = { Bob: await player('Bob', 1), Ada: await player('Ada', 1) };
    const ids = { Bob: players.Bob.ownPlayerId(), Ada: players.Ada.ownPlayerId() };
    const { Bob: tab, Ada: other } = players;
    other.changeComfort({ largeText: true });
    const text = await other.exportData();
    expect(await tab.hasOtherPlayer(await fileOf(tab, text))).toBe(true);
    await importInto(tab, text, becomes);
    expect([tab.ownPlayerId(), tab.ownName()]).toEqual([ids[own], own]);
    expect(tab.ownSettings().comfort).toEqual(becomes ? { largeText: true } : {});
    expect(tab.formerNames.read()).toEqual({ [ids[former]]: former });
    expect(tab.secretOf(ids[former])).toMatch(/^[0-9a-f]{32}$/);
  },
);

test('of each choice the newer stays, whether it is here or in the file', async () => {
  const tab = await player('Ada');
  tab.changeVolumes({ music: 0.1 });
  const older = await tab.exportData();
  const phone = await player();
  await importInto(phone, older);

  tab.rename('Grace');
  tab.changeComfort({ largeText: true });
  tab.changeVolumes({ music: 0.8 });
  phone.changeSettingsOf('joust', { keys: { flap: ['KeyF'] } });
  await importInto(tab, older);
  await importInto(tab, await phone.exportData());
  await importInto(phone, await tab.exportData());
  for (const each of [tab, phone]) {
    expect(each.ownName()).toBe('Grace');
    expect(each.ownSettings()).toMatchObject({
      volumes: { music: 0.8 },
      comfort: { largeText: true },
      games: { joust: { keys: { flap: ['KeyF'] } } },
    });
  }
});

test('with the database full nothing is imported, and that is said', async () => {
  const tab = await player('Bob', 1);
  const before = await tab.exportData();
  tab.browser.full.database = true;
  await expect(importInto(tab, OLD_FILE)).rejects.toThrow('nothing was imported');
  expect(await tab.exportData()).toBe(before);
});

test('an import that is cut off at any point has happened whole, or not at all', async () => {
  const outcomes = new Set();
  for (let cut = 0; cut < 8; cut++) {
    const tab = await player('Bob', 1);
    tab.transactionsLeft = cut;
    await importInto(tab, OLD_FILE).catch(() => undefined);
    tab.close();
    const next = await tab.browser.openTab();
    const runs = await next.loadHistory();
    outcomes.add([next.ownName(), runs.length, next.progressIn('teddyball').length].join());
  }
  expect([...outcomes]).toEqual(['Bob,1,0', 'Zoë 李,4,1']);
});
