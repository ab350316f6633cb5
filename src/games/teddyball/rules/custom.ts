import { InputError } from '../../../engine/input-error.ts';
import { MAX_LEVEL_BYTES } from '../level/limits.ts';
import { readLevel } from '../level/read.ts';
import type { Rules } from './index.ts';

/**
 * A campaign of this level alone. It only has to be readable, so that a stricter checker never
 * refuses an old replay.
 */
export function withCustomLevel(rules: Rules, text: string): Rules {
  if (text.length > MAX_LEVEL_BYTES) throw new InputError('the custom level is too large');
  const {
    level,
    problems: [first],
  } = readLevel(text);
  if (first)
    throw new InputError(`the custom level has a fault in line ${first.line}: ${first.cause}`);
  return { ...rules, levels: [level], bonusStages: [], isCustom: true };
}
