/** Remakes the golden replays of the rule sets that are not released yet: all, or the named games'. */

import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pinOf, REPLAY_FOLDER } from '../goldens/catalogue.ts';
import { NO_ASSISTS } from '../src/engine/assists.ts';
import { playBotRun } from '../src/engine/bots/bot-run.ts';
import { SKILLS } from '../src/engine/bots/limits.ts';
import { encodeReplay, REPLAY_EXTENSION } from '../src/engine/replay/file.ts';
import { loadRuleSet, type RuleSet } from '../src/engine/rule-set.ts';
import { type Run, replayOf, summarise } from '../src/engine/run.ts';
import type { HeroId } from '../src/games/quillstorm/rules/heroes.ts';
import type { Family } from '../src/games/quillstorm/rules/upgrades.ts';
import { ascentFor } from './ascent-study/play.ts';
import { importGames } from './bundle.ts';

const { findGame } = await importGames();

interface Recipe {
  readonly game: string;
  readonly mode: string;
  readonly players: number;
  readonly level?: number;
  /** The first seed on which the expert gets this far, or wins, is taken. */
  readonly goal: number | 'won';
  readonly tough?: boolean;
  /** Where to start looking, for a goal that is rarely met. */
  readonly firstSeed?: number;
  readonly options?: { readonly hero: HeroId; readonly danger: number };
  /** The family of Ascent's cards that the bot takes before any others. */
  readonly favours?: Family;
}

/** Each hero with a family of cards, and between them every danger. */
const CLIMBERS: readonly [HeroId, Family, number][] = [
  ['plain', 'bare', 2],
  ['gleaner', 'recall', 10],
  ['roller', 'bristle', 4],
  ['sniper', 'frost', 6],
  ['mother', 'pack', 10],
  ['glider', 'venom', 8],
];

const RECIPES: readonly Recipe[] = [
  { game: 'quillstorm', mode: 'standard', players: 1, goal: 21 },
  { game: 'quillstorm', mode: 'endless', players: 1, goal: 51 },
  { game: 'quillstorm', mode: 'ascent', players: 1, goal: 'won' },
  ...CLIMBERS.map(
    ([hero, favours, danger]): Recipe => ({
      game: 'quillstorm',
      mode: 'ascent',
      players: 1,
      goal: 'won',
      tough: true,
      options: { hero, danger },
      favours,
    }),
  ),
  { game: 'joust', mode: 'tuned', players: 1, goal: 'won', firstSeed: 80 },
  { game: 'joust', mode: 'classic', players: 1, goal: 12 },
  { game: 'joust', mode: 'arcade', players: 1, goal: 'won' },
  { game: 'joust', mode: 'arcade', players: 2, goal: 'won' },
  { game: 'teddyball', mode: 'marathon', players: 1, goal: 'won' },
  // Each boss with its bonus stage. The last five bring the twists.
  ...[10, 20, 30, 40, 50, 60, 70, 80, 90, 100].map(
    (level): Recipe => ({ game: 'teddyball', mode: 'campaign', players: 1, level, goal: 'won' }),
  ),
  // The assist's rules must stay as they are too.
  { game: 'quillstorm', mode: 'standard', players: 1, level: 12, goal: 12, tough: true },
  { game: 'joust', mode: 'tuned', players: 1, level: 20, goal: 20, tough: true },
  { game: 'teddyball', mode: 'campaign', players: 1, level: 100, goal: 100, tough: true },
];

const SEEDS_TO_TRY = 500;

function search(
  ruleSet: RuleSet,
  { game, mode, players, level = 1, goal, firstSeed = 1, tough = false, options }: Recipe,
): Run {
  for (let nonce = firstSeed; nonce < firstSeed + SEEDS_TO_TRY; nonce++) {
    const run = playBotRun(ruleSet, {
      options: { level, players, ...options },
      limits: SKILLS.expert,
      nonce,
      assists: { ...NO_ASSISTS, tough },
    });
    const { stage, outcome } = summarise(run);
    if (goal === 'won' ? outcome === 'won' : stage >= goal) return run;
  }
  throw new Error(`None of ${SEEDS_TO_TRY} seeds takes the expert to its goal in ${game} ${mode}`);
}

function nameOf({ game, players, level, tough, options }: Recipe, rules: string): string {
  const parts = [
    game,
    rules,
    players > 1 && `${players}-players`,
    level && `level-${level}`,
    options && `${options.hero}-danger-${options.danger}`,
    tough && 'tough',
  ];
  return parts.filter(Boolean).join('-');
}

mkdirSync(REPLAY_FOLDER, { recursive: true });
const wantedGames = process.argv.slice(2);
for (const recipe of RECIPES) {
  if (wantedGames.length > 0 && !wantedGames.includes(recipe.game)) continue;
  const { game, mode, favours } = recipe;
  const ruleSet: RuleSet = favours
    ? await ascentFor({ skill: 'expert', favours }, 0)
    : await loadRuleSet(findGame(game), { mode });
  // A pinned set is released. Its replays are what players have stored, so they are never remade.
  if (pinOf(ruleSet)) continue;

  const run = search(ruleSet, recipe);
  const name = nameOf(recipe, ruleSet.name);
  const summary = summarise(run);
  writeFileSync(join(REPLAY_FOLDER, name + REPLAY_EXTENSION), encodeReplay(replayOf(run)));
  writeFileSync(join(REPLAY_FOLDER, `${name}.json`), `${JSON.stringify(summary, null, 2)}\n`);
  console.log(`${name}: seed ${run.setup.nonce}, stage ${summary.stage}, ${summary.ticks} ticks`);
}
