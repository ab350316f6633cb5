/** What the guide says of each enemy. Its numbers come from the rules. */

import { formatPercent, formatSeconds } from '../../../../kit/ui/format.ts';
import type { BossRow, EnemyKind, EnemyRow, EnemyRows } from '../../rules/enemies.ts';
import type { Rules } from '../../rules/index.ts';
import type { Pattern } from '../../rules/menaces.ts';
import { isBoss, rowOf } from '../../rules/roles.ts';

interface Lore<Row> {
  habits(row: Row): string;
  /** Short enough for the hint line. */
  readonly advice: string;
}

function rages({ phases }: BossRow): string {
  const shares = phases.slice(1).map(({ fromHealthShare }) => formatPercent(fromHealthShare));
  return shares.length > 0 ? ` It grows fiercer at ${shares.join(' and at ')} of its health.` : '';
}

const PATTERNS: Readonly<Record<Pattern['type'], string>> = {
  tremors: 'a tremor to jump',
  rain: 'a fall from above',
  columns: 'bolts on marked ground',
  sprouts: 'toadstools from marked ground',
  crossing: 'a rush from wall to wall',
  ring: 'rings of shots',
  summons: 'it calls for help',
};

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
  thumper: {
    habits: () => 'Stamps, and a tremor runs the whole length of the floor.',
    advice: 'jump the tremor, or take to the branches.',
  },
  glinter: {
    habits: (glinter) =>
      `Raises a mirror for ${formatSeconds(glinter.mirrorTicks)} at a time, which sends your quills back at you.`,
    advice: 'hold your fire while it shines.',
  },
  weaver: {
    habits: (weaver) =>
      `Follows you through the canopy, out of reach, and drops down its thread. Stand still for ${formatSeconds(weaver.snareTicks)}, and its bite strips your shields and grows ever worse.`,
    advice: 'step away from the thread.',
  },
  angler: {
    habits: () =>
      'Its lit lure swallows seeking quills that were not aimed at its body. It spits them back.',
    advice: 'aim at the body, not the light.',
  },
  leapingBoss: {
    habits: (boss) => `Leaps onto you, wherever you stand.${rages(boss)}`,
    advice: 'leave the marked ground.',
  },
  stormBoss: {
    habits: (boss) => `Sweeps across your level, and rests after each pass.${rages(boss)}`,
    advice: 'jump its pass, and step out of the lightning.',
  },
};

function tricksOf(row: EnemyRow): string {
  const tricks = isBoss(row) ? (row.tricks ?? []) : [];
  const told = tricks.map(
    ({ name, pattern, isTaught }) =>
      ` ${name}${isTaught ? ', at higher dangers' : ''}: ${PATTERNS[pattern.type]}.`,
  );
  return told.join('');
}

export function habitsOf<Kind extends EnemyKind>(rules: Rules, kind: Kind): string {
  const row = rowOf(rules, kind);
  return LORE[kind].habits(row) + tricksOf(row);
}
