/** The flags by which `bot` and `lab` say what is to be played. */
import { InvalidArgumentError, Option } from 'commander';
import type { Game } from '../engine/game.ts';
import { InputError, quote } from '../engine/input-error.ts';
import { LONGEST_DEAL } from '../engine/replay/replay.ts';
import { findMode, ruleSetsOf } from '../engine/rule-set.ts';

/** As they were typed, by key. */
export type TypedOptions = Readonly<Record<string, string>>;

function addOption(text: string, earlier: TypedOptions = {}): TypedOptions {
  const [, key, value] = /^\s*([^=\s]+)\s*=(.*)$/s.exec(text) ?? [];
  if (key === undefined || value === undefined) {
    throw new InvalidArgumentError('It must be KEY=VALUE, such as level=3.');
  }
  if (Object.hasOwn(earlier, key)) throw new InvalidArgumentError('That key is already given.');
  return { ...earlier, [key]: value };
}

export function startOptionFlag(): Option {
  const description = 'a start option of the mode, such as level=3; repeatable';
  return new Option('--option <key=value>', description).argParser(addOption);
}

/** The same words are the same deal, however a keyboard spaces them or joins their accents. */
export function dealText(typed: string): string {
  const deal = typed.trim().normalize('NFC');
  if (deal.length > 0 && deal.length <= LONGEST_DEAL) return deal;
  throw new InvalidArgumentError(`It must have 1 to ${LONGEST_DEAL} characters.`);
}

/** The mode that a rule set is of, which must be among `modes` if there are any. */
export function modeOfRuleSet(game: Game, name: string, modes: readonly string[]): string {
  for (const mode of modes) findMode(game, mode);
  const known = ruleSetsOf(game).filter(({ mode }) => modes.length === 0 || modes.includes(mode));
  const found = known.find(({ rules }) => rules === name);
  if (found) return found.mode;
  const owner = `${game.id} ${modes.join(' or ')}`.trim();
  const names = known.map(({ rules }) => rules).join(', ');
  throw new InputError(`${owner} has no rule set ${quote(name)} (it has ${names})`);
}
