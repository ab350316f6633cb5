import {
  type Study as AnyStudy,
  comparison,
  median,
  percent,
  type Row,
  winRate,
  winsIn,
} from '../../../../scripts/study-tables.ts';
import { at } from '../../../engine/lists.ts';
import { minutes, TICKS_PER_SECOND } from '../../../engine/time.ts';
import type { Family, Perk } from '../rules/perks.ts';
import { RUSH, RUSH_RULES } from '../rules/v2/rush/index.ts';
import { checkDeal } from './check-deal.ts';
import { type Player, playTrial, type Result, type TableResult } from './study-run.ts';

export { play } from './study-run.ts';

type Study = AnyStudy<Player, Result>;

const FAMILIES: readonly Family[] = ['aim', 'streak', 'pinball', 'powder', 'swarm', 'thin'];
const COMMONEST_SHOWN = 3;
const DEALS_PER_SEED = 10;
/** A perk alone is tried on these, in turn, with a paddle that has paid for a build. */
const TRIAL_TABLES = [2, 3, 4];
const TRIAL_WIDTH = 110;

const PLAYERS: Readonly<Record<string, Player>> = {
  mindless: { skill: 'mindless' },
  novice: { skill: 'novice' },
  average: { skill: 'average' },
  expert: { skill: 'expert' },
  'expert, random picks': { skill: 'expert', picks: 'at random' },
  'expert, no perks': { skill: 'expert', picks: 'none' },
  'expert, keyboard': { skill: 'expert', device: 'keyboard' },
};

const skills: Study = async (resultsOf): Promise<Row[]> => {
  const rows: Row[] = [
    ['Bot', 'Wins', 'Lost on tables 1 to 10', 'Median score', 'Minutes to win', 'Longest table, s'],
  ];
  for (const [name, player] of Object.entries(PLAYERS)) {
    const results = await resultsOf(player);
    const lostOn = (table: number): number =>
      results.filter((run) => !run.isWon && run.table === table).length;
    const longest = Math.max(...results.flatMap(({ tables }) => tables.map(({ ticks }) => ticks)));
    rows.push([
      name,
      winRate(results),
      RUSH.stages.map((_, place) => lostOn(place + 1)).join(', '),
      median(results.map(({ score }) => score)),
      median(
        winsIn(results).map(({ ticks }) => ticks),
        minutes(1),
        1,
      ),
      Math.round(longest / TICKS_PER_SECOND),
    ]);
  }
  return rows;
};

const builds: Study = async (resultsOf): Promise<Row[]> => {
  const wins = winsIn(await resultsOf({ skill: 'expert' }));
  const shareOf = (has: (run: Result) => boolean): number => wins.filter(has).length / wins.length;
  const shareWith = ({ id }: Perk): number => shareOf(({ build }) => id in build);
  const commonest = [...RUSH.perks].sort((a, b) => shareWith(b) - shareWith(a));
  return [
    ['The expert’s winning builds', 'Share'],
    ['With a pair', percent(shareOf(({ pairs }) => pairs.length > 0))],
    ...commonest
      .slice(0, COMMONEST_SHOWN)
      .map((perk) => [`With ${perk.name}`, percent(shareWith(perk))]),
    ...FAMILIES.map((family) => [
      `With more levels of ${family} than of any other family`,
      percent(shareOf((run) => run.family === family)),
    ]),
  ];
};

const families: Study = async (resultsOf): Promise<Row[]> => {
  const all: Row = ['The expert’s wins'];
  const pure: Row = ['Wins of the runs in which it led the build'];
  for (const favours of FAMILIES) {
    const results = await resultsOf({ skill: 'expert', favours });
    all.push(winRate(results));
    pure.push(winRate(results.filter(({ family }) => family === favours)));
  }
  return [['Family that it favours', ...FAMILIES], all, pure];
};

const perks: Study = async (_, seeds): Promise<Row[]> => {
  const rows: Row[] = [['The average bot, with only', 'Seconds a table', 'Width lost, px']];
  for (const perk of [null, ...RUSH.perks]) {
    const results: TableResult[] = [];
    for (const seed of seeds) {
      const table = at(TRIAL_TABLES, seed % TRIAL_TABLES.length);
      const build = perk ? { [perk.id]: 2 } : {};
      results.push(
        await playTrial({ skill: 'average' }, { table, width: TRIAL_WIDTH, build }, seed),
      );
    }
    rows.push([
      perk ? `${perk.name} 2` : 'No perk',
      median(
        results.map(({ ticks }) => ticks),
        TICKS_PER_SECOND,
      ),
      median(results.map(({ widthLost }) => widthLost)),
    ]);
  }
  return rows;
};

const tables: Study = async (_, seeds): Promise<Row[]> => {
  const deals = seeds.flatMap((seed) =>
    Array.from({ length: DEALS_PER_SEED }, (_, index) => `${seed}-${index}`),
  );
  const verdicts = deals.flatMap((deal) => checkDeal(RUSH_RULES, RUSH, deal));
  const refused = verdicts.filter((causes) => causes.length > 0);
  return [
    ['Deals', 'Tables', 'Refused by the checker', 'The first fault'],
    [deals.length, verdicts.length, refused.length, refused[0]?.[0] ?? '–'],
  ];
};

export const STUDIES: Readonly<Record<string, Study>> = {
  skills,
  builds,
  families,
  dangers: comparison(
    'Danger',
    RUSH.dangers.map((_, place) => [place + 1, { skill: 'expert', danger: place + 1 }]),
  ),
  perks,
  tables,
};
