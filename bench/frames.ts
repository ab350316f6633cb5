import type { Browser } from '@playwright/test';
import { withPage } from './built-page.ts';
import { busiestMoment } from './busiest.ts';
import { median, type Result } from './result.ts';

const SCENES = {
  'quillstorm.frame.400': 'enemies=100&quills=300',
  'quillstorm.frame.4000': 'enemies=1000&quills=3000',
  'pixi.frame.400': 'sprites=400',
};
const BUSY_MODES = { ascent: 'quillstorm', rush: 'teddyball' };

/** Each is one scene's time over another's. */
const RATIOS = [
  { of: 'quillstorm.frame.400', over: 'pixi.frame.400', atMost: 3 },
  { of: 'quillstorm.frame.4000', over: 'pixi.frame.400', atMost: 14 },
  { of: 'quillstorm.ascent.frame.busiest', over: 'quillstorm.frame.400', atMost: 1 },
  { of: 'teddyball.rush.frame.busiest', over: 'quillstorm.frame.400', atMost: 1 },
];

const RACED_LEVELS = { quillstorm: 6, joust: 12, teddyball: 56 };

/** Small, since without a GPU pixels are slow to fill. The work in JavaScript is the same at any size. */
const VIEWPORT = { width: 480, height: 270 };

const VISITS = 5;
const GHOST_PAIRS = 3;

async function timePage(browser: Browser, address: string): Promise<number> {
  const page = await browser.newPage({ viewport: VIEWPORT });
  await page.goto(address);
  const mean = Number(await page.locator('output').textContent({ timeout: 300_000 }));
  await page.close();
  return mean;
}

/** Lends a way to time the scenes of the page in `page/`. */
function withScenes(
  browser: Browser,
  measure: (time: (query: string) => Promise<number>) => Promise<Result[]>,
): Promise<Result[]> {
  return withPage('page', (address) =>
    measure((query) => timePage(browser, `${address}?${query}`)),
  );
}

export async function measureFrames(browser: Browser): Promise<Result[]> {
  const scenes = new Map<string, string>(Object.entries(SCENES));
  for (const [mode, game] of Object.entries(BUSY_MODES)) {
    const { golden, tick } = await busiestMoment(mode);
    scenes.set(`${game}.${mode}.frame.busiest`, `golden=${golden}&tick=${tick}`);
  }

  return withScenes(browser, async (time) => {
    // The scenes take turns, since the machine's speed drifts.
    const means = new Map([...scenes.keys()].map((name) => [name, [] as number[]]));
    for (let visit = 0; visit < VISITS; visit++) {
      for (const [name, query] of scenes) means.get(name)?.push(await time(query));
    }
    const medianOf = (name: string): number => median(means.get(name) ?? []);
    return [
      ...[...scenes.keys()].map((name) => ({ name, value: medianOf(name), unit: 'ms' })),
      ...RATIOS.map(({ of, over, atMost }) => ({
        name: `${of}.ratio`,
        value: medianOf(of) / medianOf(over),
        unit: `x ${over}`,
        atMost,
      })),
    ];
  });
}

/** Each pair is timed back to back, since the machine's speed drifts. */
export function measureGhosts(browser: Browser): Promise<Result[]> {
  return withScenes(browser, async (time) => {
    const results: Result[] = [];
    for (const [game, level] of Object.entries(RACED_LEVELS)) {
      const query = `race=${game}&level=${level}`;
      const ratios: number[] = [];
      for (let pair = 0; pair < GHOST_PAIRS; pair++) {
        const alone = await time(query);
        ratios.push((await time(`${query}&ghost`)) / alone);
      }
      results.push({ name: `${game}.frame.ghost`, value: median(ratios), unit: 'x', atMost: 1.5 });
    }
    return results;
  });
}
