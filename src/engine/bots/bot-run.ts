import type { Bot, CommonRules } from '../game.ts';
import { playerIdOf, seedFrom } from '../hashes.ts';
import type { RuleSet } from '../rule-set.ts';
import { advanceRun, type NewRun, type Observer, phaseOf, type Run, startNewRun } from '../run.ts';
import type { BotLimits } from './limits.ts';

/** Public, so that the same flags give the same run anywhere. */
export const BOT_SECRET = '00000000000000000000000000000b07';

export interface BotRunRequest
  extends Pick<NewRun, 'nonce' | 'options' | 'assists' | 'deal' | 'costumes'> {
  readonly limits: BotLimits;
  readonly secret?: string;
}

export interface BotRun<State> {
  readonly run: Run<State>;
  readonly bots: readonly Bot<State>[];
}

/** One for each seat. They have generators of their own, so their luck tells nothing of the game's. */
export function botFor<State>(
  { game, setup }: Run<State>,
  limits: BotLimits,
  player: number,
): Bot<State> {
  return limits === 'mindless'
    ? game.createMindlessBot(player)
    : game.createBot(limits, seedFrom(`bot ${player} ${setup.nonce}`), player);
}

export function botsFor<State>(run: Run<State>, limits: BotLimits): Bot<State>[] {
  return Array.from({ length: run.setup.options.players }, (_, seat) => botFor(run, limits, seat));
}

export function startBotRun<State>(
  ruleSet: RuleSet<CommonRules, State>,
  { limits, secret = BOT_SECRET, ...setup }: BotRunRequest,
): BotRun<State> {
  const run = startNewRun(ruleSet, { ...setup, playerId: playerIdOf(secret), bot: true });
  return { run, bots: botsFor(run, limits) };
}

export function advanceBotRun<State>(
  { run, bots }: BotRun<State>,
  observe?: Observer<State>,
): void {
  const inputs = bots.map((bot) => bot.play(run.state));
  advanceRun(run, inputs, observe);
}

export function playBotRun<State>(
  ruleSet: RuleSet<CommonRules, State>,
  request: BotRunRequest,
  observe?: Observer<State>,
): Run<State> {
  const botRun = startBotRun(ruleSet, request);
  while (phaseOf(botRun.run) !== 'over') advanceBotRun(botRun, observe);
  return botRun.run;
}
