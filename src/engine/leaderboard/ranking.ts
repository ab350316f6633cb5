/** Which runs belong on a board, and what they are known by. */
import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex } from '@noble/hashes/utils.js';
import { strToU8 } from 'fflate';
import { changesDifficulty } from '../assists.ts';
import { DEFAULT_OPTIONS, type Mode } from '../game.ts';
import type { Replay, RunSetup } from '../replay/replay.ts';

/** Why a run has no place on the boards, if it has none. Bots are for each server to decide on. */
export function whyUnranked(mode: Mode<unknown>, { options, assists }: RunSetup): string | null {
  if (options.custom !== undefined) return 'the run is on a custom level';
  if (!mode.isRanked) return 'this mode has no boards';
  if (changesDifficulty(assists)) return 'the run used an assist that changes the difficulty';
  if (options.players !== DEFAULT_OPTIONS.players) return 'only runs of one player rank';
  if (options.level !== DEFAULT_OPTIONS.level) return 'only runs from the first level rank';
  return null;
}

/** 32 hex digits that depend on the run alone, and not on how its file was packed. */
export function runIdOf({ setup, ticks, hash, inputs }: Replay): string {
  const { game, mode, rules, playerId, nonce, options, bot, assists } = setup;
  const header = [
    game,
    mode,
    rules,
    playerId,
    nonce,
    options.level,
    options.players,
    bot,
    assists.speed,
    assists.tough,
    assists.autoFire,
    ...(options.custom === undefined ? [] : [options.custom]),
  ];
  const digest = sha256.create().update(strToU8(JSON.stringify([...header, ticks, hash])));
  return bytesToHex(digest.update(inputs).digest()).slice(0, 32);
}
