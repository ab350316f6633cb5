import { encodeReplay, REPLAY_EXTENSION } from '../../engine/replay/file.ts';
import { runIdOf } from '../../engine/replay/run-id.ts';
import type { Run } from '../../engine/run.ts';
import { saveFile } from '../../kit/files.ts';
import type { GameView } from '../../kit/game-view.ts';
import { whyUnranked } from '../../protocol/ranking.ts';
import { keepRuns } from '../data/history.ts';
import type { PastRun } from '../data/past-run.ts';
import { emptyOutbox } from '../online/outbox.ts';
import { saveOf } from './runs.ts';

/** Keeps a run that has just ended, and sends it to the boards if it belongs there. */
export function fileAway(view: GameView, run: Run): PastRun {
  const { game, mode, rules, playerId } = run.setup;
  const { replay, ...figures } = saveOf(view, run);
  const reason = whyUnranked(run.ruleSet, run.setup);
  const past: PastRun = {
    ...figures,
    id: runIdOf(replay),
    game,
    mode,
    rules,
    playerId,
    at: Date.now(),
    delivery: reason ? { state: 'unranked', reason } : { state: 'waiting' },
    file: encodeReplay(replay),
  };
  void keepRuns(past).then(emptyOutbox);
  return past;
}

export function saveReplayFile(name: string, file: Uint8Array<ArrayBuffer>): void {
  saveFile(name + REPLAY_EXTENSION, file);
}
