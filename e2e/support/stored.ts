/** Reads and writes what the arcade keeps in IndexedDB. */

import { readGolden } from '../../goldens/catalogue.ts';
import { readInput } from '../../src/engine/input.ts';
import { decodeReplay } from '../../src/engine/replay/file.ts';
import { playOn } from '../../src/engine/replay/playback.ts';
import { loadRuleSet } from '../../src/engine/rule-set.ts';
import { replayOf, startRun } from '../../src/engine/run.ts';
import { findGame } from '../../src/games/games.ts';

function inStore(page, method, args) {
  return page.evaluate(
    ([method, args]) =>
      new Promise((resolve, reject) => {
        const opening = indexedDB.open('keyval-store');
        opening.onupgradeneeded = () => opening.result.createObjectStore('keyval');
        opening.onerror = () => reject(opening.error);
        opening.onsuccess = () => {
          const transaction = opening.result.transaction('keyval', 'readwrite');
          const request = transaction.objectStore('keyval')[method](...args);
          transaction.oncomplete = () => resolve(request.result);
        };
      }),
    [method, args],
  );
}

export const storedKeys = (page) => inStore(page, 'getAllKeys', []);

export function storeSave(page, game, stored) {
  return inStore(page, 'put', [stored, `tricade.save.${game}`]);
}

export async function savedReplay(page, game) {
  return (await inStore(page, 'get', [`tricade.save.${game}`]))?.value.replay;
}

/** The first player's inputs in the saved run, tick by tick. */
export async function savedInputs(page, game) {
  const { ticks, inputs } = await savedReplay(page, game);
  const tape = new DataView(Uint8Array.from(inputs).buffer);
  return Array.from({ length: ticks }, (_, tick) => readInput(tape, tick * 5));
}

/** A golden run, played up to the first tick at which `isThere`, and its save. */
export async function goldenUpTo(name, isThere) {
  const replay = decodeReplay(readGolden(name).bytes);
  const game = findGame(replay.setup.game);
  const run = startRun(await loadRuleSet(game, replay.setup), replay.setup);
  while (!isThere(run.state)) {
    if (run.ticks === replay.ticks) throw new Error(`${name} never gets there`);
    playOn(run, replay, run.ticks + 1);
  }
  const value = {
    replay: replayOf(run),
    score: game.score(run.state),
    stage: game.stage(run.state),
    label: `wave ${game.stage(run.state)}`,
  };
  return { run, stored: { version: 1, value } };
}
