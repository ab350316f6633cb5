/** A challenge is what its runs have in common, so any run can name the one that it belongs to. */
import { idFrom } from '../engine/hashes.ts';
import { seedsOf } from '../engine/luck.ts';
import type { StartOptions } from '../engine/options.ts';
import type { RunSetup } from '../engine/replay/replay.ts';

export interface Terms {
  readonly game: string;
  readonly mode: string;
  /** The rule set's name. */
  readonly rules: string;
  readonly deal: string;
  readonly options: StartOptions;
}

/** Those of the challenge that a run played, or of the one that can be made from it. */
export function termsOf(setup: RunSetup): Terms {
  const { game, mode, rules, options } = setup;
  return { game, mode, rules, deal: seedsOf(setup).deal, options };
}

export function challengeIdOf({ game, rules, deal, options }: Terms): string {
  return idFrom(JSON.stringify(['challenge', game, rules, deal, Object.entries(options).sort()]));
}
