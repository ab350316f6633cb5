/** A level's features in words, to go with its picture. */

import { keysOf } from '../../../../engine/lists.ts';
import { counted } from '../../../../kit/ui/format.ts';
import type { Level, PartKind } from '../../level/level.ts';
import { GOAL_TEXTS, TWIST_LORE } from './lore.ts';

const COUNTED: Readonly<Partial<Record<PartKind, string>>> = {
  prize: 'power-up',
  explosive: 'explosive',
  bumper: 'bumper',
  portal: 'portal',
  spawner: 'spawner',
  ramp: 'ramp',
  scoop: 'scoop',
  lock: 'lock',
};

function ifAny(count: number, noun = ''): string | false {
  return count > 0 && counted(count, noun);
}

export function twistOf({ twist }: Level): string | false {
  if (twist === 'chaos') return 'Changing twists';
  return twist !== 'none' && TWIST_LORE[twist].name;
}

export function featuresOf(level: Level): string[] {
  const { goal, pieces, kickbacks, fields } = level;
  const features = [
    goal !== 'clear' && GOAL_TEXTS[goal],
    twistOf(level),
    ...keysOf(COUNTED).map((kind) =>
      ifAny(pieces.filter((piece) => piece.kind === kind).length, COUNTED[kind]),
    ),
    ifAny(kickbacks.length, 'kickback'),
    ifAny(fields.length, 'time field'),
    pieces.some(({ motion }) => motion !== null) && 'moving parts',
    pieces.some(({ hidden }) => hidden) && 'hidden parts',
  ];
  return features.filter((feature) => feature !== false);
}
