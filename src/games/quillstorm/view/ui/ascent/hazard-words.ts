import type { HazardId } from '../../../rules/ascent.ts';
import type { Rules } from '../../../rules/index.ts';

const NAMES: Readonly<Record<HazardId, string>> = {
  thorns: 'Thorns',
  wind: 'Wind',
  crumbling: 'Crumbling branches',
  icicles: 'Falling icicles',
};

export function hazardWords(
  _rules: Rules,
  hazard: HazardId,
): { name: string; does: string; advice: string } {
  return {
    name: NAMES[hazard],
    does: 'It lasts for the whole act.',
    advice: 'watch for its warning.',
  };
}
