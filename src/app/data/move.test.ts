/** 0.1.0's sample data, in a browser that now runs this version. */
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { readReleases } from '../../../samples/catalogue.ts';
import { openBrowser } from '../testing/browser.ts';

const { pathOf } = readReleases().find(({ version }) => version === '0.1.0');
const exported = JSON.parse(readFileSync(pathOf('export.json'), 'utf8'));
const sample = JSON.parse(readFileSync(pathOf('browser.json'), 'utf8'), (_key, value) =>
  value?.$base64 ? Uint8Array.from(Buffer.from(value.$base64, 'base64')) : value,
);

function inSharedStore({ indexedDB }, work) {
  return new Promise((resolve) => {
    const opening = indexedDB.open('keyval-store');
    opening.onupgradeneeded = () => opening.result.createObjectStore('keyval');
    opening.onsuccess = () => {
      const transaction = opening.result.transaction('keyval', 'readwrite');
      const request = work(transaction.objectStore('keyval'));
      transaction.oncomplete = () => resolve(request?.result);
    };
  });
}

const writeAsOldTab = (browser, key, value) =>
  inSharedStore(browser, (store) => store.put(value, key));
const sharedKeys = (browser) => inSharedStore(browser, (store) => store.getAllKeys());

async function oldBrowser() {
  const browser = openBrowser();
  Object.assign(browser.local, sample.localStorage);
  for (const [key, value] of Object.entries(sample.indexedDB))
    await writeAsOldTab(browser, key, value);
  return browser;
}

const labelsOf = (runs) => runs.map(({ label, score }) => `${label} ${score}`).sort();

async function expectWhole(tab) {
  const { identity, name, settings, bests, progress, myLevels, runs, saves } = exported;
  const found = JSON.parse(await tab.exportData());
  expect(found).toMatchObject({ identity, name, settings, bests, progress, myLevels });
  expect(found.runs.map(({ file }) => file)).toEqual(runs.map(({ file }) => file));
  expect(labelsOf(found.saves)).toEqual(labelsOf(saves));
}

test('all moves, and another app’s values stay, whatever their keys', async () => {
  const browser = await oldBrowser();
  await writeAsOldTab(browser, 1, 'theirs');
  await writeAsOldTab(browser, 'tricycle', 'theirs');
  const tab = await browser.openTab();
  expect(await sharedKeys(browser)).toEqual([1, 'tricycle']);
  await inSharedStore(browser, (store) => store.clear());
  await expectWhole(tab);
});

test('a move that is cut off at any point is finished by the next visit', async () => {
  let cuts = 0;
  for (let isCut = true; isCut; cuts++) {
    const browser = await oldBrowser();
    isCut = (await browser.openTab({ transactionsLeft: cuts })).isClosed;
    await expectWhole(await browser.openTab());
    expect(await sharedKeys(browser)).toEqual([]);
  }
  expect(cuts).toBeGreaterThan(30);
});

test('with storage full everything can be used, and nothing is deleted', async () => {
  const browser = await oldBrowser();
  browser.full = { local: true, database: true };
  await expectWhole(await browser.openTab());
  expect(await sharedKeys(browser)).toEqual(Object.keys(sample.indexedDB).sort());
});

test('what an old tab writes after the move is taken in too, and replaces nothing', async () => {
  const browser = await oldBrowser();
  const tab = await browser.openTab();
  const level = sample.indexedDB['tricade.level.packed'];
  const changed = { ...level, value: { ...level.value, text: '111\n' } };
  await writeAsOldTab(browser, 'tricade.level.packed', changed);
  await tab.loadSaves();
  const [gone] = tab.savesOf('joust');
  await tab.change(async (records) => {
    const { checkpoints } = await tab.replayOfSave(records, gone.id);
    await tab.endSave(records, gone.id, [...checkpoints, 7]);
  });
  for (const key of ['tricade.save.joust', 'tricade.save.teddyball']) {
    await writeAsOldTab(browser, key, sample.indexedDB[key]);
  }

  const { myLevels, saves } = JSON.parse(await tab.exportData());
  expect(
    myLevels.levels
      .filter(({ pack }) => pack)
      .map(({ text }) => text)
      .sort(),
  ).toEqual(['111\n', '123321\n']);
  expect(saves).toHaveLength(exported.saves.length - 1);
});

test('a best that a custom level left is dropped, also once it has lost its mark', async () => {
  const browser = await oldBrowser();
  const file = readFileSync('goldens/corners/teddyball-campaign-1-custom-bare-grid.tricade');
  const run = Object.values(sample.indexedDB).find(({ value }) => value.mode === 'campaign');
  const value = { ...run.value, id: 'c'.repeat(32), score: 48_306, file: new Uint8Array(file) };
  await writeAsOldTab(browser, `tricade.run.${value.id}`, { version: 1, value });
  const best = {
    game: 'teddyball',
    mode: 'campaign',
    players: 1,
    level: 1,
    score: 48_306,
    stage: 1,
  };
  browser.local['tricade.bests'] = JSON.stringify({ version: 1, value: [best] });

  const tab = await browser.openTab();
  expect(tab.allBests().map(({ score }) => score)).not.toContain(48_306);
});
