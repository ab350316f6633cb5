/** Reads and writes what the arcade keeps in IndexedDB. */

import { readGolden } from '../../goldens/catalogue.ts';
import { readInput } from '../../src/engine/input.ts';
import { decodeReplay } from '../../src/engine/replay/file.ts';
import { playOn } from '../../src/engine/replay/playback.ts';
import { loadRuleSet } from '../../src/engine/rule-set.ts';
import { replayOf, startRun } from '../../src/engine/run.ts';
import { findGame } from '../../src/games/games.ts';

const OURS = ['tricade', 'records'];
/** 0.1.0's, from which a page takes whatever it finds whenever it looks for saves. */
const SHARED = ['keyval-store', 'keyval'];

function inStore(page, place, method, args) {
  return page.evaluate(
    ([[database, store], method, args]) =>
      new Promise((resolve, reject) => {
        const opening = indexedDB.open(database);
        opening.onupgradeneeded = () => opening.result.createObjectStore(store);
        opening.onerror = () => reject(opening.error);
        opening.onsuccess = () => {
          const transaction = opening.result.transaction(store, 'readwrite');
          const request = transaction.objectStore(store)[method](...args);
          transaction.oncomplete = () => resolve(request.result);
        };
      }),
    [place, method, args],
  );
}

/** Less the copies of small values. */
export async function storedKeys(page) {
  const keys = await inStore(page, OURS, 'getAllKeys', []);
  return keys.filter((key) => !key.startsWith('tricade.copy.'));
}

export const readStored = (page, key) => inStore(page, OURS, 'get', [key]);
export const store = (page, key, value) => inStore(page, OURS, 'put', [value, key]);
export const storeShared = (page, key, value) => inStore(page, SHARED, 'put', [value, key]);
export const clearShared = (page) => inStore(page, SHARED, 'clear', []);

/** As 0.1.0 did. */
export function storeSave(page, game, stored) {
  return storeShared(page, `tricade.save.${game}`, stored);
}

/** The game's latest saved run. */
export async function savedReplay(page, game) {
  const keys = (await storedKeys(page)).filter((key) => key.startsWith('tricade.saved.'));
  const all = await Promise.all(keys.map((key) => readStored(page, key)));
  const [save] = all
    .flatMap((stored) => (stored?.value.setup?.game === game ? stored.value : []))
    .sort((a, b) => b.order - a.order);
  const tape = save && (await readStored(page, `tricade.tape.${save.id}`));
  return tape && { setup: save.setup, ticks: save.ticks, ...tape.value };
}

/** The first player's inputs in the saved run, tick by tick. */
export async function savedInputs(page, game) {
  const { ticks, inputs } = await savedReplay(page, game);
  const tape = new DataView(Uint8Array.from(inputs).buffer);
  return Array.from({ length: ticks }, (_, tick) => readInput(tape, tick * 5));
}

/**
 * A golden run, played up to the first tick at which `isThere`, and its save. Teddyball's levels
 * need the `games` of `importGames`.
 */
export async function goldenUpTo(name, isThere, games = { findGame }) {
  const replay = decodeReplay(readGolden(name).bytes);
  const game = games.findGame(replay.setup.game);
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
