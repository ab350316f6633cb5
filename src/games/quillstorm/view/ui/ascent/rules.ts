import type { AscentRules } from '../../../rules/ascent.ts';
import type { Rules } from '../../../rules/index.ts';

export function ascentOf({ ascent }: Rules): AscentRules {
  if (!ascent) throw new RangeError('These rules are not Ascent’s');
  return ascent;
}
