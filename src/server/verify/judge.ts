/** Decides what a submitted replay is worth. It is slow, so it runs in a worker. */

import type { Game } from '../../engine/game.ts';
import { InputError, quote } from '../../engine/input-error.ts';
import { lookUp } from '../../engine/lists.ts';
import { decodeReplay, MAX_REPLAY_BYTES, REPLAY_FORMAT } from '../../engine/replay/file.ts';
import { playWhole } from '../../engine/replay/playback.ts';
import type { Replay, RunSetup } from '../../engine/replay/replay.ts';
import { runIdOf } from '../../engine/replay/run-id.ts';
import { findMode, hasRuleSet, loadRuleSet, type RuleSet } from '../../engine/rule-set.ts';
import { phaseOf, summarise } from '../../engine/run.ts';
import { challengeIdOf, termsOf } from '../../protocol/challenge.ts';
import { whyOffItsBoard, whyResultUnranked } from '../../protocol/ranking.ts';
import type { ErrorCode } from '../../protocol/wire.ts';
import { largestFileFor } from '../limits.ts';
import { Refusal } from '../refusal.ts';
import { boardKey, challengeKey } from '../store/boards.ts';
import type { VerifiedRun } from '../store/runs.ts';

export interface Submission {
  /** The file, in base64. */
  readonly replay: string;
  /** The id of whoever sent it. */
  readonly player: string;
  readonly acceptBots: boolean;
}

/** Plain data, since an error loses its class and fields between threads. */
export type Verdict =
  { readonly run: VerifiedRun } | { readonly refused: ErrorCode; readonly message: string };

/** Either alphabet will do, with any line breaks. */
const NOT_BASE64 = /[^\w\s+/=-]/;

function fileFrom(base64: string): Buffer {
  const stray = NOT_BASE64.exec(base64)?.[0];
  if (stray) throw new Refusal('bad_replay', `the replay is not base64: it has ${quote(stray)}`);
  return Buffer.from(base64, 'base64');
}

/** Every format starts with the same four letters and then its number. */
function isOfNewerFormat(file: Buffer): boolean {
  const isReplay = file.length >= 6 && file.toString('latin1', 0, 4) === 'TRCD';
  return isReplay && file.readUInt16BE(4) > REPLAY_FORMAT;
}

function outdated(what: string): Refusal {
  return new Refusal('server_outdated', `this server does not know ${what} yet`);
}

function decode(file: Buffer): Replay {
  if (file.length > MAX_REPLAY_BYTES) {
    throw new Refusal('too_large', `a replay has at most ${MAX_REPLAY_BYTES} bytes`);
  }
  if (isOfNewerFormat(file)) throw outdated("the replay's format");
  return decodeReplay(file);
}

function findRules(games: readonly Game[], setup: RunSetup): Promise<RuleSet> {
  const game = games.find(({ id }) => id === setup.game);
  if (!game) throw outdated(`the game ${quote(setup.game)}`);
  if (!lookUp(game.modes, setup.mode)) throw outdated(`the mode ${quote(setup.mode)}`);
  if (!hasRuleSet(game, setup)) throw outdated(`the rule set ${quote(setup.rules)}`);
  return loadRuleSet(game, setup);
}

function checkEligible(ruleSet: RuleSet, setup: RunSetup, submission: Submission): void {
  if (setup.playerId !== submission.player) {
    throw new Refusal('not_yours', 'the run was played under another secret');
  }
  const cause = whyOffItsBoard(ruleSet, setup);
  if (cause) throw new Refusal('unranked', cause);
  if (setup.bot && !submission.acceptBots) {
    throw new Refusal('unranked', 'the run was played by a bot');
  }
}

function checkLength({ rules }: RuleSet, ticks: number, fileBytes: number): void {
  if (ticks > rules.longestRunTicks) {
    throw new Refusal(
      'bad_replay',
      `the replay goes on past the end of this mode's longest run, at tick ${rules.longestRunTicks}`,
    );
  }
  const largest = largestFileFor(ticks);
  if (fileBytes > largest) {
    throw new Refusal('too_large', `a replay of ${ticks} ticks has at most ${largest} bytes`);
  }
}

/** Whether there is such a challenge is for the database to say. */
function boardFor({ game }: RuleSet, setup: RunSetup): string {
  if (setup.deal !== undefined) return challengeKey(challengeIdOf(termsOf(setup)));
  const level = findMode(game, setup.mode).levelBoards && setup.options.level;
  return boardKey({ ...setup, level });
}

async function verify(games: readonly Game[], submission: Submission): Promise<VerifiedRun> {
  const file = fileFrom(submission.replay);
  const replay = decode(file);
  const { setup, ticks } = replay;
  const ruleSet = await findRules(games, setup);
  checkEligible(ruleSet, setup, submission);
  checkLength(ruleSet, ticks, file.length);

  const run = playWhole(ruleSet, replay);
  if (phaseOf(run) !== 'over') {
    throw new Refusal('unfinished', `the run is unfinished: its replay stops at tick ${ticks}`);
  }
  const cause = whyResultUnranked(run);
  if (cause) throw new Refusal('unranked', cause);

  const { score, stage } = summarise(run);
  const board = boardFor(ruleSet, setup);
  const details = run.game.details?.(run.state);
  return { id: runIdOf(replay), board, player: setup.playerId, score, stage, details, file };
}

export async function judge(games: readonly Game[], submission: Submission): Promise<Verdict> {
  try {
    return { run: await verify(games, submission) };
  } catch (error) {
    if (error instanceof Refusal) return { refused: error.code, message: error.message };
    if (error instanceof InputError) return { refused: 'bad_replay', message: error.message };
    throw error;
  }
}
