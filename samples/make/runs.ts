/** The short runs that the samples are made of. Novice bots play them. */

import { importGames } from '../../scripts/bundle.ts';
import { advanceBotRun, type BotRunRequest, startBotRun } from '../../src/engine/bots/bot-run.ts';
import { SKILLS } from '../../src/engine/bots/limits.ts';
import { NO_INPUT } from '../../src/engine/input.ts';
import { encodeReplay } from '../../src/engine/replay/file.ts';
import { loadRuleSet } from '../../src/engine/rule-set.ts';
import { advanceRun, phaseOf, type Run, replayOf } from '../../src/engine/run.ts';

const { GAMES } = await importGames();
const RULE_SETS = await Promise.all(
  GAMES.flatMap((game) => Object.keys(game.modes).map((mode) => loadRuleSet(game, { mode }))),
);

/** Made up, and public. */
export const ZOE = { name: 'Zoë 李', secret: '5a'.repeat(16) };
export const RIVAL = { name: 'Rival 2', secret: '5b'.repeat(16) };
export const CHEAT = { name: 'Cheat', secret: '5c'.repeat(16) };

interface Recipe extends Omit<BotRunRequest, 'limits'> {
  readonly game: string;
  readonly mode?: string;
  /** For a run that is left unfinished. */
  readonly ticks?: number;
  /** From this tick on the bot only makes choices, so that the run soon ends. */
  readonly letsGoAt?: number;
}

const RECIPES = {
  'quillstorm-lost': { game: 'quillstorm', nonce: 1, letsGoAt: 3000 },
  'quillstorm-again': { game: 'quillstorm', nonce: 2, letsGoAt: 1500 },
  'quillstorm-removed': { game: 'quillstorm', nonce: 3, letsGoAt: 2400, secret: RIVAL.secret },
  'quillstorm-rival': { game: 'quillstorm', nonce: 4, letsGoAt: 1200, secret: RIVAL.secret },
  'quillstorm-banned': { game: 'quillstorm', nonce: 5, letsGoAt: 3600, secret: CHEAT.secret },
  'joust-lost': { game: 'joust', mode: 'classic', nonce: 6 },
  'teddyball-cleared': { game: 'teddyball', mode: 'campaign', nonce: 7 },
  'quillstorm-assisted': {
    game: 'quillstorm',
    nonce: 8,
    ticks: 2400,
    assists: { speed: 70, tough: true, autoFire: true },
  },
  'quillstorm-endless': { game: 'quillstorm', mode: 'endless', nonce: 9, ticks: 400 },
  'joust-pair': {
    game: 'joust',
    mode: 'arcade',
    nonce: 10,
    ticks: 900,
    options: { level: 1, players: 2 },
  },
  'teddyball-marathon': { game: 'teddyball', mode: 'marathon', nonce: 11, ticks: 900 },
} satisfies Record<string, Recipe>;

export type RunName = keyof typeof RECIPES;
export const RUN_NAMES = Object.keys(RECIPES) as RunName[];

/** To its recipe's end, or only as far as `ticks`. */
export function play(name: RunName, ticks?: number): Run {
  const recipe: Recipe = RECIPES[name];
  const ruleSet = RULE_SETS.find(
    ({ game, mode }) => game.id === recipe.game && mode === (recipe.mode ?? game.defaultMode),
  );
  if (!ruleSet) throw new Error(`The sample ${name} names no game and mode`);
  const botRun = startBotRun(ruleSet, { secret: ZOE.secret, limits: SKILLS.novice, ...recipe });
  const lastTick = ticks ?? recipe.ticks ?? Infinity;
  const { run } = botRun;
  while (run.ticks < lastTick && phaseOf(run) !== 'over') {
    const isIdle = run.ticks >= (recipe.letsGoAt ?? Infinity) && phaseOf(run) === 'playing';
    if (isIdle) advanceRun(run, [NO_INPUT]);
    else advanceBotRun(botRun);
  }
  return run;
}

export function base64Of(run: Run): string {
  return Buffer.from(encodeReplay(replayOf(run))).toString('base64');
}
