/** Bundled and run in other JavaScript engines, where nothing but ES2022 can be counted on. */
import { decodeReplay } from '../src/engine/replay/file.ts';
import { playWhole } from '../src/engine/replay/playback.ts';
import { type RunSummary, summarise } from '../src/engine/run.ts';
import { findGame } from '../src/games/index.ts';

export function verify(bytes: ArrayLike<number>): RunSummary {
  const replay = decodeReplay(Uint8Array.from(bytes));
  return summarise(playWhole(findGame(replay.setup.game), replay));
}
