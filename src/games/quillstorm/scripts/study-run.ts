/** One run of a bot that may have been given an odd habit, and what came of it. */
import { advanceBotRun, startBotRun } from '../../../engine/bots/bot-run.ts';
import { SKILLS, type Skill } from '../../../engine/bots/limits.ts';
import type { Bot } from '../../../engine/game.ts';
import { seedFrom } from '../../../engine/hashes.ts';
import type { Input } from '../../../engine/input.ts';
import { createRandom, wholeBetween } from '../../../engine/random.ts';
import { loadRuleSet, type RuleSet } from '../../../engine/rule-set.ts';
import { phaseOf } from '../../../engine/run.ts';
import { answerDraft, worthOf } from '../bot/ascent/choices.ts';
import { createAnsweringBot, createChoosingBot } from '../bot/index.ts';
import { quillstorm } from '../game.ts';
import type { HeroId } from '../rules/heroes.ts';
import type { Rules } from '../rules/index.ts';
import { isBoss } from '../rules/roles.ts';
import type { Family } from '../rules/upgrades.ts';
import { actNumber } from '../sim/ascent/acts.ts';
import type { AscentState } from '../sim/ascent/state.ts';
import { JUMP } from '../sim/buttons.ts';
import { isVulnerable } from '../sim/enemy-search.ts';
import { dealtByCard } from '../sim/ledger.ts';
import type { Build, State } from '../sim/state.ts';

export interface Player {
  readonly skill: Skill | 'mindless';
  readonly hero?: HeroId;
  readonly danger?: number;
  readonly picksAtRandom?: boolean;
  /** It takes this family's cards before any others. */
  readonly favours?: Family;
  /** From this act on it only aims and fires. */
  readonly standsStillFrom?: number;
}

export interface Result {
  readonly isWon: boolean;
  readonly act: number;
  readonly wave: number;
  readonly score: number;
  readonly ticks: number;
  readonly picks: number;
  readonly build: Build;
  readonly evolutions: number;
  /** The family with the most levels in the build. */
  readonly family: Family | undefined;
  readonly dealt: Readonly<Record<string, number>>;
  /** For each boss that fell, how long it could be hurt. */
  readonly bossTicks: readonly number[];
  readonly harmByWave: readonly number[];
}

/** More than any card is worth by its strength. */
const FAVOUR = 0.5;

function createBotFor(player: Player, seed: number): typeof quillstorm.createBot {
  const random = createRandom(seedFrom(`picks ${seed}`));
  return (limits, botSeed, seat): Bot<State> => {
    if (player.picksAtRandom) {
      return createChoosingBot(limits, botSeed, (_, cards) =>
        wholeBetween(random, 0, cards.length - 1),
      );
    }
    if (player.favours) {
      const worth: typeof worthOf = (state, card) =>
        worthOf(state, card) + (card.family === player.favours ? FAVOUR : 0);
      return createAnsweringBot(limits, botSeed, (state, offer) =>
        answerDraft(state as AscentState, offer, worth),
      );
    }
    const bot = quillstorm.createBot(limits, botSeed, seat);
    return player.standsStillFrom ? standingStill(bot, player.standsStillFrom) : bot;
  };
}

function standingStill(bot: Bot<State>, fromAct: number): Bot<State> {
  return {
    play(state: State): Input {
      const input = bot.play(state);
      if (actNumber(state.rules.waves, state.wave.number) < fromAct) return input;
      return { ...input, moveX: 0, moveY: 0, buttons: input.buttons & ~JUMP };
    },
  };
}

function mainFamilyOf({ rules, build }: State): Family | undefined {
  const levels = new Map<Family, number>();
  for (const { id, family } of rules.upgrades) {
    if (family && build[id]) levels.set(family, (levels.get(family) ?? 0) + build[id]);
  }
  return [...levels].sort((a, b) => b[1] - a[1])[0]?.[0];
}

/** The rule set, with this player in the place of the game's own bot. */
export async function ascentFor(player: Player, seed: number): Promise<RuleSet<Rules, State>> {
  const ruleSet = await loadRuleSet(quillstorm, { mode: 'ascent' });
  return { ...ruleSet, game: { ...ruleSet.game, createBot: createBotFor(player, seed) } };
}

export async function play(player: Player, seed: number): Promise<Result> {
  const { skill, hero = 'plain', danger = 0 } = player;
  const limits = skill === 'mindless' ? skill : SKILLS[skill];
  const botRun = startBotRun(await ascentFor(player, seed), {
    limits,
    nonce: seed,
    options: { hero, danger },
  });
  const { state } = botRun.run;

  const bossTicks = [0, 0, 0, 0];
  const harmByWave: number[] = [];
  while (phaseOf(botRun.run) !== 'over' && !state.ascent?.isWon) {
    advanceBotRun(botRun);
    harmByWave[state.wave.number - 1] = state.tally.damageTaken;
    const act = actNumber(state.rules.waves, state.wave.number) - 1;
    const canHurtBoss = state.enemies.some((enemy) => isBoss(enemy.row) && isVulnerable(enemy));
    if (canHurtBoss && !state.offer) bossTicks[act] = (bossTicks[act] ?? 0) + 1;
  }

  const isWon = state.ascent?.isWon === true;
  const act = actNumber(state.rules.waves, state.wave.number);
  return {
    isWon,
    act,
    wave: state.wave.number,
    score: state.score,
    ticks: botRun.run.ticks,
    picks: state.tally.picks,
    build: state.build,
    evolutions: state.rules.upgrades.filter((card) => card.evolvesFrom && state.build[card.id])
      .length,
    family: mainFamilyOf(state),
    dealt: dealtByCard(state),
    bossTicks: bossTicks.slice(0, isWon ? act : act - 1),
    harmByWave: harmByWave.map((total, place) => total - (harmByWave[place - 1] ?? 0)),
  };
}
