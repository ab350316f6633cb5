/** Who the player is and what they have chosen, once an export file has been taken in. */
import { playerIdOf } from '../../engine/hashes.ts';
import { CABINETS } from '../../games/cabinets.ts';
import type { Records } from '../../kit/storage/transaction.ts';
import { type ChoiceTimes, choiceTimes } from './choices.ts';
import type { Exported } from './export-file.ts';
import { identityRecord } from './identity.ts';
import { formerNames, ownName, profile } from './profile.ts';
import { choicesOf } from './setting-paths.ts';
import {
  DEFAULT_SETTINGS,
  type GameSettings,
  ownSettings,
  settingsRecord,
  settingsSchema,
  withGames,
} from './settings.ts';

export interface ChoiceChanges {
  /** The name afterwards, if it is another than before. */
  readonly newName: string | null | undefined;
  readonly settingsTaken: number;
  /** Those in which the file differs, and is the older. */
  readonly settingsKept: number;
}

/** A choice with no time was made in 0.1.0, before any that has one. A default was not made at all. */
function timeOf(times: ChoiceTimes, path: string, isDefault: boolean): number {
  return times[path] ?? (isDefault ? -1 : 0);
}

function setPath(table: object, [key = '', ...rest]: string[], value: unknown): void {
  if (rest.length === 0) Reflect.set(table, key, value);
  else setPath(Reflect.get(table, key), rest, value);
}

/** Resolves to the paths that were taken, and the count of those that were not. */
async function takeSettings(records: Records, file: Exported): Promise<[string[], number]> {
  const times = choiceTimes.read() ?? {};
  const games = CABINETS.map(({ id }) => id).filter((id) => id in file.settings.games);
  const theirs = Object.fromEntries(
    games.map((id) => [id, file.settings.games[id] as GameSettings]),
  );
  // Parsing makes a copy in which no two games share their defaults.
  const merged = settingsSchema.parse(withGames(ownSettings(), games));
  const here = choicesOf(merged);
  const defaults = choicesOf(withGames(DEFAULT_SETTINGS, games));

  const differing = [...choicesOf({ ...file.settings, games: theirs })].filter(
    ([path, text]) => here.get(path) !== text,
  );
  const newer = differing.filter(
    ([path, text]) =>
      timeOf(file.chosenAt, path, text === defaults.get(path)) >
      timeOf(times, path, here.get(path) === defaults.get(path)),
  );
  for (const [path, text] of newer) setPath(merged, path.split('.'), JSON.parse(text));
  if (newer.length > 0) await settingsRecord.writeWith(records, merged);
  return [newer.map(([path]) => path), differing.length - newer.length];
}

/** Resolves to whether the file's name is now the player's. */
async function takePlayer(records: Records, file: Exported, becomes: boolean): Promise<boolean> {
  const here = identityRecord.read();
  const { secret } = becomes || !here ? file.identity : here;
  const secrets = [here, file.identity].flatMap((each) =>
    each ? [each.secret, ...each.formerSecrets] : [],
  );
  const formerSecrets = [...new Set(secrets)].filter((each) => each !== secret);
  await identityRecord.writeWith(records, { secret, formerSecrets });

  // Whoever is not the player from now on keeps their name, for their runs that are still to be sent.
  const names = { ...file.formerNames, ...formerNames.read() };
  const name = ownName();
  if (file.name) names[playerIdOf(file.identity.secret)] ??= file.name;
  if (here && name) names[playerIdOf(here.secret)] = name;
  delete names[playerIdOf(secret)];
  await formerNames.writeWith(records, names);

  if (secret !== file.identity.secret) return false;
  const isSamePlayer = !here || here.secret === secret;
  const isNewer =
    timeOf(file.chosenAt, 'name', !file.name) > timeOf(choiceTimes.read() ?? {}, 'name', !name);
  if (isSamePlayer && !isNewer) return false;
  // The device that chose the name tells the server. Told again from here, an old name would return.
  await profile.writeWith(records, { name: file.name, isSent: true });
  return true;
}

/** With `becomes`, the player takes the file's identity in place of a different one here. */
export async function takeChoices(
  records: Records,
  file: Exported,
  becomes: boolean,
): Promise<ChoiceChanges> {
  const isOwnFile =
    becomes || (identityRecord.read() ?? file.identity).secret === file.identity.secret;
  const tookName = await takePlayer(records, file, becomes);
  // Another player's keys and assists are not this one's choices.
  const [paths, settingsKept] = isOwnFile ? await takeSettings(records, file) : [[], 0];

  const times = { ...choiceTimes.read() };
  for (const path of tookName ? [...paths, 'name'] : paths) times[path] = file.chosenAt[path] ?? 0;
  await choiceTimes.writeWith(records, times);
  const isRenamed = tookName && file.name !== (ownName() ?? null);
  return { newName: isRenamed ? file.name : undefined, settingsTaken: paths.length, settingsKept };
}
