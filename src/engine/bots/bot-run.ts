import type { Assists } from '../assists.ts';
import { type Bot, DEFAULT_OPTIONS, type Game, type StartOptions } from '../game.ts';
import { playerIdOf, seedFrom } from '../hashes.ts';
import { advanceRun, phaseOf, type Run, startNewRun } from '../run.ts';
import type { HumanLimits } from './limits.ts';

/** Public, so that the same flags give the same run anywhere. */
export const BOT_SECRET = '00000000000000000000000000000b07';

export interface BotRunRequest {
  readonly limits: HumanLimits;
  readonly nonce: number;
  readonly mode?: string;
  readonly options?: StartOptions;
  readonly secret?: string;
  readonly assists?: Assists;
}

export interface BotRun<State> {
  readonly run: Run<State>;
  readonly bots: readonly Bot<State>[];
}

export function startBotRun<State>(
  game: Game<unknown, State>,
  request: BotRunRequest,
): BotRun<State> {
  const { limits, nonce, mode = game.defaultMode, options = DEFAULT_OPTIONS } = request;
  const run = startNewRun(
    game,
    {
      mode,
      playerId: playerIdOf(request.secret ?? BOT_SECRET),
      nonce,
      options,
      bot: true,
    },
    request.assists,
  );
  // Bots have generators of their own, so their luck tells them nothing of the game's.
  const bots = Array.from({ length: options.players }, (_, player) =>
    game.createBot(limits, seedFrom(`bot ${player} ${nonce}`), player),
  );
  return { run, bots };
}

export function advanceBotRun<State>({ run, bots }: BotRun<State>): void {
  advanceRun(
    run,
    bots.map((bot) => bot.play(run.state)),
  );
}

export function playBotRun<State>(game: Game<unknown, State>, request: BotRunRequest): Run<State> {
  const botRun = startBotRun(game, request);
  while (phaseOf(botRun.run) !== 'over') advanceBotRun(botRun);
  return botRun.run;
}
