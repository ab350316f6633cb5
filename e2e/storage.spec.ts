import { quillstorm } from '../src/games/quillstorm/game.ts';
import {
  expectPhase,
  expectTick,
  expectTitle,
  openTitle,
  passTicks,
  startPlaying,
  takeControl,
} from './support/arcade.ts';
import { expect, test } from './support/fixtures.ts';
import { goldenUpTo, storedKeys, storeSave } from './support/stored.ts';

test.beforeEach(({ context }) => takeControl(context));

const BESTS = JSON.stringify({
  version: 1,
  value: [{ game: 'quillstorm', mode: 'standard', players: 1, score: 4321, stage: 12 }],
});

const soundSave = () =>
  goldenUpTo(quillstorm, 'quillstorm-standard-1', ({ wave }) => wave.number === 2).stored;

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

async function expectSetAside(page, cause) {
  await expect(page.getByText(`Your saved run ${cause}, so it was set aside`)).toBeVisible();
  await expect(page.getByRole('button', { name: 'Continue' })).toHaveCount(0);
  await expect(page.getByText('Best 4,321')).toBeVisible();
  expect(await storedKeys(page)).toEqual([
    expect.stringContaining('tricade.save.quillstorm.set-aside'),
  ]);
  await page.keyboard.press('Enter');
  await expectPhase(page, 'playing');
}

for (const [name, stored, cause] of [
  ['that is no save at all', () => 'gibberish', 'was damaged'],
  [
    'that is cut short',
    () => spoiled((replay) => Object.assign(replay, { inputs: replay.inputs.slice(9) })),
    'was damaged',
  ],
  [
    'of a newer format',
    () => ({ ...soundSave(), version: 2 }),
    'came from a newer version of Tricade',
  ],
]) {
  test(`a save ${name} is set aside with a message, and the rest stays`, async ({ page }) => {
    await arriveWith(page, stored());
    await expectSetAside(page, cause);
  });
}

test('a save whose inputs lead elsewhere is set aside when it is continued', async ({ page }) => {
  await arriveWith(
    page,
    spoiled((replay) => replay.inputs.fill(127, 0, 500)),
  );
  await page.getByRole('button', { name: 'Continue' }).click();
  await expectSetAside(page, 'was damaged');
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
    await passTicks(page, 33);

    await page.keyboard.press('Escape');
    await page.getByRole('button', { name: 'Save and quit' }).click();
    await page.getByRole('link', { name: 'Lobby' }).click();
    await page.getByRole('link', { name: 'Continue' }).click();
    await expectTick(page, 33);
  });
}
