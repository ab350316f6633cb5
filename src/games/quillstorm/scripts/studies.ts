import {
  type Study as AnyStudy,
  comparison,
  median,
  percent,
  type Row,
  winRate,
  winsIn,
} from '../../../../scripts/study-tables.ts';
import { TICKS_PER_SECOND } from '../../../engine/time.ts';
import type { Family } from '../rules/upgrades.ts';
import { ASCENT_RULES } from '../rules/v2/ascent/index.ts';
import { cardOf } from '../sim/ascent/slots.ts';
import type { Player, Result } from './study-run.ts';

type Study = AnyStudy<Player, Result>;

const { acts = [], heroes = [], dangers = [] } = ASCENT_RULES.ascent ?? {};
const FAMILIES: readonly Family[] = ['bare', 'bristle', 'recall', 'venom', 'frost', 'pack'];
const COMMONEST_SHOWN = 5;

const PLAYERS: Readonly<Record<string, Player>> = {
  mindless: { skill: 'mindless' },
  novice: { skill: 'novice' },
  average: { skill: 'average' },
  expert: { skill: 'expert' },
  'expert, random picks': { skill: 'expert', picksAtRandom: true },
  'expert, still from act 3': { skill: 'expert', standsStillFrom: 3 },
};

const skills: Study = async (resultsOf): Promise<Row[]> => {
  const rows: Row[] = [
    [
      'Bot',
      'Wins',
      'Lost in act 1, 2, 3, 4',
      'Median score',
      'Best',
      'Minutes to win',
      'Picks',
      'Seconds for each boss',
    ],
  ];
  for (const [name, player] of Object.entries(PLAYERS)) {
    const results = await resultsOf(player);
    const scores = results.map(({ score }) => score);
    const wins = winsIn(results);
    const lostIn = (act: number): number =>
      results.filter((run) => !run.isWon && run.act === act).length;
    const fights = (place: number): number[] =>
      results.flatMap((run) => run.bossTicks[place] ?? []);
    rows.push([
      name,
      winRate(results),
      acts.map((_, place) => lostIn(place + 1)).join(', '),
      median(scores),
      Math.max(...scores).toLocaleString('en'),
      median(
        wins.map(({ ticks }) => ticks),
        60 * TICKS_PER_SECOND,
      ),
      median(wins.map(({ picks }) => picks)),
      acts.map((_, place) => median(fights(place), TICKS_PER_SECOND)).join(', '),
    ]);
  }
  return rows;
};

/** The mean share of a build's cards that another build has too. */
function overlapOf(builds: readonly string[][]): number {
  const shares = builds.flatMap((build) =>
    builds
      .filter((other) => other !== build)
      .map((other) => build.filter((id) => other.includes(id)).length / build.length),
  );
  return shares.reduce((sum, share) => sum + share, 0) / shares.length;
}

const builds: Study = async (resultsOf): Promise<Row[]> => {
  const wins = winsIn(await resultsOf({ skill: 'expert' }));
  const cards = wins.map(({ build }) => Object.keys(build));
  const shareWith = (id: string): number =>
    cards.filter((ids) => ids.includes(id)).length / wins.length;
  const commonest = [...new Set(cards.flat())].sort((a, b) => shareWith(b) - shareWith(a));
  return [
    ['The expert’s winning builds', 'Share'],
    ['Cards that two of them share, on average', percent(overlapOf(cards))],
    [
      'With an evolution',
      percent(wins.filter(({ evolutions }) => evolutions > 0).length / wins.length),
    ],
    ...FAMILIES.map((family) => [
      `With more levels of ${family} than of any other family`,
      percent(wins.filter((run) => run.family === family).length / wins.length),
    ]),
    ...commonest
      .slice(0, COMMONEST_SHOWN)
      .map((id) => [`With ${cardOf(ASCENT_RULES, id).name}`, percent(shareWith(id))]),
  ];
};

export const STUDIES: Readonly<Record<string, Study>> = {
  skills,
  builds,
  heroes: comparison(
    'Hero',
    heroes.map(({ id, name }) => [name, { skill: 'expert', hero: id }]),
  ),
  families: comparison(
    'Family that it favours',
    FAMILIES.map((favours) => [favours, { skill: 'expert', favours }]),
  ),
  dangers: comparison(
    'Danger',
    Array.from({ length: dangers.length + 1 }, (_, danger) => [
      danger,
      { skill: 'expert', danger },
    ]),
  ),
};
