/** What the guide says of each enemy. Its numbers come from the rules. */

import { formatPercent, formatSeconds } from '../../../../kit/ui/format.ts';
import type { BossRow, EnemyKind, EnemyRows } from '../../rules/enemies.ts';
import type { Rules } from '../../rules/index.ts';
import { rowOf } from '../../rules/roles.ts';

interface Lore<Row> {
  habits(row: Row): string;
  /** Short enough for the hint line. */
  readonly advice: string;
}

function rages({ phases }: BossRow): string {
  const shares = phases.slice(1).map(({ fromHealthShare }) => formatPercent(fromHealthShare));
  return shares.length > 0 ? ` It grows fiercer at ${shares.join(' and at ')} of its health.` : '';
}

export const LORE: { readonly [Kind in EnemyKind]: Lore<EnemyRows[Kind]> } = {
  scurrier: {
    habits: () => 'Runs straight at you, and follows you up the branches.',
    advice: 'jump over it.',
  },
  spitter: {
    habits: (spitter) => `Keeps its distance and spits every ${formatSeconds(spitter.shotTicks)}.`,
    advice: 'move when its throat swells.',
  },
  swooper: {
    habits: () => 'Circles overhead and dives, even beneath a branch.',
    advice: 'step off the red line.',
  },
  shellback: {
    habits: (shellback) =>
      `Its front stops quills. Nothing hurts it during its ${formatSeconds(shellback.rollTicks)} roll, which deals ${shellback.rollDamage}.`,
    advice: 'hit it from behind or above.',
  },
  burrower: {
    habits: (burrower) =>
      `Tunnels out of harm for ${formatSeconds(burrower.burrowedTicks)}, then bursts up beside you.`,
    advice: 'run when the ground cracks.',
  },
  splitter: {
    habits: (splitter) => `Bursts into ${splitter.splitlings} splitlings when it dies.`,
    advice: 'pop it from a distance.',
  },
  splitling: {
    habits: () => 'Smaller and quicker than a splitter. It does not split again.',
    advice: 'quick, but frail.',
  },
  healer: {
    habits: (healer) =>
      `Floats out of reach and mends ${formatPercent(healer.healShare)} of an ally every ${formatSeconds(healer.healTicks)}.`,
    advice: 'shoot it first.',
  },
  groundBoss: {
    habits: (boss) => `Shoots, leaps and charges.${rages(boss)}`,
    advice: 'jump when it glows red.',
  },
  flyingBoss: {
    habits: (boss) => `Shoots, and dives through any branch.${rages(boss)}`,
    advice: 'keep moving beneath it.',
  },
};

export function habitsOf<Kind extends EnemyKind>(rules: Rules, kind: Kind): string {
  return LORE[kind].habits(rowOf(rules, kind));
}
