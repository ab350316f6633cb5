import { seconds } from '../../../../engine/time.ts';
import type { Attack } from '../attacks.ts';
import { type Bosses, type BossPhase, type BossRules, bossOf } from '../bosses.ts';
import * as firstAttacks from '../v1/attacks.ts';
import * as first from '../v1/bosses.ts';
import type { WorldId } from '../worlds.ts';

/** In two staggered rows below the boss's room, so that no two eggs touch. */
const NESTS = [
  ...[2, 4, 7, 9].map((column) => ({ column, row: 5.5 })),
  ...[1, 3, 5.5, 8, 10].map((column) => ({ column, row: 7 })),
];

const EGGS = { type: 'clutch', cells: NESTS, radius: 20, hatchTicks: seconds(4.5) } as const;
const FIRES = { type: 'blaze', spacing: 380, width: 70, ticks: seconds(1.5) } as const;

export const ATTACKS = {
  ...firstAttacks.ATTACKS,
  eggs: { ...EGGS, id: 'eggs', name: 'Phoenix egg', count: 1, diveSpeed: 5 },
  brood: { ...EGGS, id: 'brood', name: 'Firebird brood', count: 3, diveSpeed: 5.5 },
  scorch: { ...FIRES, id: 'scorch', name: 'Scorched earth', count: 1 },
  wildfire: { ...FIRES, id: 'wildfire', name: 'Wildfire', count: 2 },
} as const satisfies Record<string, Attack>;

/** The first version's boss, with these changes to each of its phases in turn. */
function changed(world: WorldId, ...changes: Partial<BossPhase>[]): BossRules {
  const boss = bossOf(first.BOSSES, world);
  return { ...boss, phases: boss.phases.map((phase, index) => ({ ...phase, ...changes[index] })) };
}

export const BOSSES: Bosses = {
  ...first.BOSSES,
  phoenix: changed(
    'phoenix',
    { hits: 10, attacks: [ATTACKS.eggs, ATTACKS.scorch] },
    {
      hits: 12,
      restTicks: seconds(3),
      attacks: [ATTACKS.brood, ATTACKS.firestorm, ATTACKS.wildfire],
    },
  ),
  vampire: changed('vampire', { hits: 6 }, { hits: 7, restTicks: seconds(3) }),
  champion: changed('champion', {}, {}, { attacks: [ATTACKS.hail, ATTACKS.rewind, ATTACKS.eggs] }),
};
