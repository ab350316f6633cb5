/** One way of playing a game: a mode, perhaps with another device or with changed rules. */
import { InputError, quote } from '../../engine/input-error.ts';
import { lookUp } from '../../engine/lists.ts';
import { findMode } from '../../engine/run.ts';
import { overrideRules } from './overrides.ts';
import type { Subject } from './subject.ts';

export interface Variant {
  readonly name: string;
  readonly mode: string;
  readonly device?: string;
  /** Values that replace those of the mode's rules. */
  readonly overrides?: unknown;
}

export function rulesOf({ game }: Subject, modeName: string): unknown {
  const { ruleSets, currentRules } = findMode(game, modeName);
  return ruleSets[currentRules];
}

function botFor({ game, devices = {} }: Subject, device?: string): Subject['game']['createBot'] {
  const createBot = device === undefined ? game.createBot : lookUp(devices, device);
  if (createBot) return createBot;
  const known = Object.keys(devices).join(', ') || 'no choice of device';
  throw new InputError(`${game.id}'s bot has no device ${quote(device ?? '')} (it has ${known})`);
}

/** The subject, with a game that plays as the variant says. */
export function applyVariant(subject: Subject, { mode, device, overrides }: Variant): Subject {
  const { game } = subject;
  const usual = findMode(game, mode);
  const allRules = Object.values(game.modes).flatMap(({ ruleSets }) => Object.values(ruleSets));
  const rules = rulesOf(subject, mode);
  const ruleSets = {
    [usual.currentRules]:
      overrides === undefined ? rules : overrideRules(rules, overrides, allRules),
  };
  const modes = { ...game.modes, [mode]: { ...usual, ruleSets } };
  return { ...subject, game: { ...game, modes, createBot: botFor(subject, device) } };
}
