/** What the guide says of each enemy. Its numbers come from the rules. */
import { TICKS_PER_SECOND } from '../../../../engine/time.ts';
import { formatNumber, formatPercent } from '../../../../kit/ui/format.ts';
import type { EnemyKind, EnemyTable } from '../../rules/enemies.ts';

interface Lore {
  habits(enemies: EnemyTable): string;
  /** Short enough for the hint line. */
  readonly advice: string;
}

function duration(ticks: number): string {
  return `${formatNumber(ticks / TICKS_PER_SECOND)} s`;
}

export const LORE: Readonly<Record<EnemyKind, Lore>> = {
  scurrier: {
    habits: (): string => 'Runs straight at you, and follows you up the branches.',
    advice: 'jump over it.',
  },
  spitter: {
    habits: ({ spitter }: EnemyTable): string =>
      `Keeps its distance and spits every ${duration(spitter.shotTicks)}.`,
    advice: 'move when its throat swells.',
  },
  swooper: {
    habits: (): string => 'Circles overhead and dives, even beneath a branch.',
    advice: 'step off the red line.',
  },
  shellback: {
    habits: ({ shellback }: EnemyTable): string =>
      `Its front stops quills. Nothing hurts it during its ${duration(shellback.rollTicks)} roll, which deals ${shellback.rollDamage}.`,
    advice: 'hit it from behind or above.',
  },
  burrower: {
    habits: ({ burrower }: EnemyTable): string =>
      `Tunnels out of harm for ${duration(burrower.burrowedTicks)}, then bursts up beside you.`,
    advice: 'run when the ground cracks.',
  },
  splitter: {
    habits: ({ splitter }: EnemyTable): string =>
      `Bursts into ${splitter.splitlings} splitlings when it dies.`,
    advice: 'pop it from a distance.',
  },
  splitling: {
    habits: (): string => 'Half the size and twice the speed. It does not split again.',
    advice: 'quick, but frail.',
  },
  healer: {
    habits: ({ healer }: EnemyTable): string =>
      `Floats out of reach and mends ${formatPercent(healer.healShare)} of an ally every ${duration(healer.healTicks)}.`,
    advice: 'shoot it first.',
  },
  groundBoss: {
    habits: (): string =>
      'Shoots, leaps and charges, and grows fiercer at half and at a quarter of its health.',
    advice: 'jump when it glows red.',
  },
  flyingBoss: {
    habits: (): string =>
      'Shoots and dives through any branch, and grows fiercer at half and at a quarter of its health.',
    advice: 'keep moving beneath it.',
  },
};
