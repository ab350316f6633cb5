import {
  expectPhase,
  expectTick,
  expectTitle,
  keepNotices,
  openTitle,
  passTicks,
  skipPixels,
  startPlaying,
  takeControl,
} from './support/arcade.ts';
import { expect, test } from './support/fixtures.ts';
import { goldenUpTo, readStored, store, storedKeys, storeSave } from './support/stored.ts';

test.beforeEach(({ context }) =>
  Promise.all([takeControl(context), skipPixels(context), keepNotices(context)]),
);

const BESTS = JSON.stringify({
  version: 1,
  value: [{ game: 'quillstorm', mode: 'standard', players: 1, score: 4321, stage: 12 }],
});

const atWave2 = await goldenUpTo('quillstorm-standard-1', ({ wave }) => wave.number === 2);
const soundSave = () => structuredClone(atWave2.stored);

function spoiled(change) {
  const stored = soundSave();
  change(stored.value.replay);
  return stored;
}

async function arriveWith(page, stored) {
  await page.goto('./');
  await page.evaluate((bests) => localStorage.setItem('tricade.bests', bests), BESTS);
  await storeSave(page, 'quillstorm', stored);
  await openTitle(page, 'quillstorm');
}

async function expectSetAside(page) {
  await expect(page.getByText('Your saved run was damaged, so it was set aside')).toBeVisible();
  await expect(page.getByRole('button', { name: 'Continue' })).toHaveCount(0);
  await expect(page.getByText('Best 4,321')).toBeVisible();
  const keys = await storedKeys(page);
  expect(keys).not.toEqual([]);
  expect(keys.filter((key) => !key.startsWith('tricade.set-aside.'))).toEqual([]);
  await page.keyboard.press('Enter');
  await expectPhase(page, 'playing');
}

for (const [name, stored] of [
  ['that is no save at all', () => 'gibberish'],
  [
    'that is cut short',
    () => spoiled((replay) => Object.assign(replay, { inputs: replay.inputs.slice(9) })),
  ],
]) {
  test(`a save ${name} is set aside with a message, and the rest stays`, async ({ page }) => {
    await arriveWith(page, stored());
    await expectSetAside(page);
  });
}

test('a save whose inputs lead elsewhere is set aside when it is continued', async ({ page }) => {
  await arriveWith(
    page,
    spoiled((replay) => replay.inputs.fill(127, 0, 500)),
  );
  await page.getByRole('button', { name: 'Continue' }).click();
  await expectSetAside(page);
});

test('Enter starts anew, and the saved run stays in view, also on a later visit', async ({
  page,
}) => {
  const stored = soundSave();
  await arriveWith(page, stored);
  await page.keyboard.press('Enter');
  await expect(page.getByRole('button', { name: 'Back to wave 2' })).toBeVisible();
  await passTicks(page, 30);
  await expect.poll(() => page.evaluate(() => Object.keys(localStorage).join())).toContain('tail');

  await page.reload();
  await expect(page.getByRole('button', { name: 'Continue' })).toContainText('wave 1');
  await page.getByRole('button', { name: 'Back to wave 2' }).click();
  await expectTick(page, stored.value.replay.ticks);
});

test('what a newer version stored is left as it is, and the game still plays', async ({ page }) => {
  const identity = '{"version":2,"value":"unknown to us"}';
  const newer = { version: 2, value: 'unknown to us' };
  await page.goto('./');
  await expect(page.getByRole('heading', { name: 'Tricade' })).toBeVisible();
  await store(page, 'tricade.saved.later', newer);
  await page.evaluate((text) => localStorage.setItem('tricade.identity', text), identity);
  await openTitle(page, 'quillstorm');
  await expect(page.getByText('Your saved run is from a newer Tricade')).toBeVisible();

  await page.keyboard.press('Enter');
  await passTicks(page, 150);
  await expectTick(page, 150);
  expect(await readStored(page, 'tricade.saved.later')).toEqual(newer);
  expect(await page.evaluate(() => localStorage.getItem('tricade.identity'))).toBe(identity);
});

test("a tab that was left open does not wipe out another's run", async ({ page, context }) => {
  await openTitle(page, 'quillstorm');
  const other = await context.newPage();
  const stored = soundSave();
  await arriveWith(other, stored);
  await other.keyboard.press('c');
  await expectPhase(other, 'paused');

  await expect(page.getByRole('button', { name: 'Continue' })).toContainText('wave 2');
  await page.keyboard.press('Enter');
  await page.getByRole('button', { name: 'Back to wave 2' }).click();
  await expectTick(page, stored.value.replay.ticks);
});

test('damaged settings are set aside, and the save and the bests stay', async ({ page }) => {
  await arriveWith(page, soundSave());
  await page.evaluate(() => localStorage.setItem('tricade.settings', '{"version":1,"val'));
  await page.reload();
  await expectTitle(page);
  await expect(page.getByText('your settings was damaged')).toBeVisible();
  await expect(page.getByRole('button', { name: 'Continue' })).toBeVisible();
  await expect(page.getByText('Best 4,321')).toBeVisible();
  expect(await page.evaluate(() => Object.values(localStorage))).toContain('{"version":1,"val');
});

function blockStorage() {
  // As Firefox does where cookies are blocked.
  window.BroadcastChannel = class {
    constructor() {
      throw new DOMException('The operation is insecure.', 'SecurityError');
    }
  };
  for (const name of ['localStorage', 'indexedDB']) {
    Object.defineProperty(window, name, {
      get() {
        throw new DOMException('Access is denied.', 'SecurityError');
      },
    });
  }
}

function fillStorage() {
  function refuse() {
    throw new DOMException('No room.', 'QuotaExceededError');
  }
  Storage.prototype.setItem = refuse;
  IDBObjectStore.prototype.put = refuse;
}

for (const [name, spoil] of Object.entries({ blocked: blockStorage, full: fillStorage })) {
  test(`with ${name} storage the game says so, plays, and keeps the run for the visit`, async ({
    page,
    context,
  }) => {
    await context.addInitScript(spoil);
    await startPlaying(page, 'quillstorm');
    await expect(page.getByText('storage is blocked or full')).toHaveCount(1);
    await page.getByRole('button', { name: 'Dismiss' }).click();
    await passTicks(page, 33);

    await page.keyboard.press('Escape');
    await expect(page.getByText('kept only until the tab closes')).toBeVisible();
    await page.getByRole('button', { name: 'Save and quit' }).click();
    await page.getByRole('link', { name: 'Lobby' }).click();
    await page.getByRole('link', { name: 'Continue' }).click();
    await expectTick(page, 33);
  });
}
