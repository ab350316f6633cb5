import { expect, test } from 'vitest';
import { importInto, openBrowser } from '../testing/browser.ts';
import { LOSE, POINT, SUMMIT, switchOn, WIN } from '../testing/counting-game.ts';

async function arrive() {
  const browser = openBrowser();
  const tab = await switchOn(await browser.openTab());
  tab.climb = async (danger, presses) => {
    await tab.runs.start('climb', { danger });
    tab.press(presses);
    tab.machine.setPaused(true);
    await browser.settle();
  };
  tab.highest = () => tab.highestDangerWon('counting', 'climb');
  return tab;
}

test('a win counts from its moment, whether the run is then lost or left', async () => {
  const tab = await arrive();
  await tab.climb(0, [POINT, LOSE]);
  expect(tab.highest()).toBeUndefined();
  await tab.climb(0, [POINT, SUMMIT, POINT, LOSE]);
  expect(tab.highest()).toBe(0);
  await tab.climb(1, [POINT, SUMMIT, POINT]);
  expect(tab.highest()).toBe(1);
  await tab.climb(0, [POINT, SUMMIT]);
  expect(tab.highest()).toBe(1);
});

test('a win in a mode without dangers opens none', async () => {
  const tab = await arrive();
  await tab.runs.start('campaign', {});
  tab.press([WIN]);
  expect(tab.allDangersWon()).toEqual({});
});

test('an import keeps the higher danger, and brings the details of runs and saves', async () => {
  const [low, high] = [await arrive(), await arrive()];
  await low.climb(1, [SUMMIT, LOSE]);
  await high.climb(3, [POINT, POINT, SUMMIT, LOSE]);
  await high.climb(4, [POINT]);
  const lowFile = await low.exportData();

  expect(await importInto(low, await high.exportData())).toMatchObject({ dangers: 1 });
  expect(await importInto(high, lowFile)).toMatchObject({ dangers: 0 });
  expect([low.highest(), high.highest()]).toEqual([3, 3]);

  const built = (level) => [{ id: 'point', level }];
  const finished = (await low.loadHistory()).find(({ score }) => score === 2);
  expect(finished.details).toEqual({ danger: 3, won: true, build: built(2) });
  expect((await low.loadSaves())[0].details).toEqual({ danger: 4, won: false, build: built(1) });
});
