/** Bundled and run in other JavaScript engines, where nothing but ES2022 can be counted on. */

import { decodeReplay } from '../src/engine/replay/file.ts';
import { playWhole } from '../src/engine/replay/playback.ts';
import { loadRuleSet } from '../src/engine/rule-set.ts';
import { type RunSummary, summarise } from '../src/engine/run.ts';
import { findGame } from '../src/games/games.ts';

export async function verify(bytes: ArrayLike<number>): Promise<RunSummary> {
  const replay = decodeReplay(Uint8Array.from(bytes));
  const ruleSet = await loadRuleSet(findGame(replay.setup.game), replay.setup);
  return summarise(playWhole(ruleSet, replay));
}
