/** The perks that work by themselves, tick by tick: moons, stings, the magnet and the bullseye. */
import { distance, distanceToBox } from '../../../../engine/collision.ts';
import { removeWhere } from '../../../../engine/lists.ts';
import { approach } from '../../../../engine/maths.ts';
import { pick } from '../../../../engine/random.ts';
import { canBeHit } from '../enemies.ts';
import { emit } from '../events.ts';
import type { Part, Table } from '../state.ts';
import { announce, hurtEnemy } from './harm.ts';
import { throwPellets } from './pellets.ts';
import { hasPair, isDue, isStinging, moonsOf } from './queries.ts';
import type { RushState } from './state.ts';

export function stepHelpers(state: RushState): void {
  const { rules, play, power } = state.rush;
  const { table, paddle } = state;
  if (power.moons > 0) stepMoons(state);
  if (isStinging(state) && isDue(table.clock, rules.gear.thin.stingTicks)) {
    throwPellets(state, { kind: 'sting', source: 'stinger' }, paddle, [0]);
  }
  if (power.magnet > 0) pullDrops(state);
  if (power.bullseye > 0 && (!play.bullseye || play.bullseye.isGone)) markBullseye(state);
}

function stepMoons(state: RushState): void {
  const { rules, table, rush } = state;
  const { moonRadius, moonDamage, satelliteTicks } = rush.rules.gear.swarm;
  for (const moon of moonsOf(state)) {
    const enemy = table.enemies.find(
      (each) => canBeHit(state, each) && distanceToBox(moon, each) < moonRadius,
    );
    if (enemy) {
      announce(state, 'moons', moon);
      hurtEnemy(state, enemy, moonDamage);
    }
    removeWhere(table.shots, (shot) => {
      const isMet = distance(shot, moon) < moonRadius + rules.bossFight.shotRadius;
      if (isMet) emit(state, 'shotSpent', shot);
      return isMet;
    });
    if (hasPair(state, 'satellites') && isDue(table.clock, satelliteTicks)) {
      throwPellets(state, { kind: 'sting', source: 'satellites' }, moon, [0]);
    }
  }
}

function pullDrops({ rules, rush, table, paddle }: RushState): void {
  for (const drop of table.drops) {
    if (rules.powerUps.bad.includes(drop.kind)) continue;
    drop.x = approach(drop.x, paddle.x, rush.rules.gear.magnetSpeed);
  }
}

function isOpenBelow({ parts, cell }: Table, brick: Part): boolean {
  return !parts.some(
    ({ x, y, radius }) => radius === 0 && y > brick.y && Math.abs(x - brick.x) < cell.width / 2,
  );
}

/** It is one that a shot from below can reach, where there is such a one. */
function markBullseye({ table, random, rush }: RushState): void {
  const bricks = table.parts.filter(({ kind, hidden }) => kind === 'brick' && !hidden);
  const open = bricks.filter((brick) => isOpenBelow(table, brick));
  rush.play.bullseye = bricks.length > 0 ? pick(random, open.length > 0 ? open : bricks) : null;
}
