/** All harm to bricks and spawners, whether by ball, laser or blast. */
import { distanceToShape } from '../level/layout.ts';
import { isBrick, isTarget } from '../level/level.ts';
import { damageBoss } from './boss/damage.ts';
import { damageEnemy, isPresent } from './enemies.ts';
import { emit, report } from './events.ts';
import { releaseDrop } from './power-ups.ts';
import { isShielded } from './queries.ts';
import { extendCombo, pay, payUntilPar } from './scoring.ts';
import type { Part, State } from './state.ts';
import { countTargets } from './targets.ts';

export function reveal(state: State, part: Part): void {
  if (!part.hidden) return;
  part.hidden = false;
  report(state, 'revealed', part, { part: { ...part } });
}

export function touch(state: State, part: Part): void {
  part.touchedAt = state.table.clock;
  reveal(state, part);
}

export function damagePart(state: State, part: Part, amount: number): void {
  const { rules, table } = state;
  const dealt = Math.min(amount, part.hits);
  part.hits -= dealt;
  const broke = part.hits === 0;
  table.progressAt = table.clock;

  const combo = extendCombo(state);
  const spawnerPoints = broke ? rules.scoring.spawner : 0;
  const worth = isBrick(part.kind) ? rules.scoring.brickHit * dealt * combo : spawnerPoints;
  const points = part.isBuilt ? payUntilPar(state, worth) : pay(state, worth);
  report(state, 'partHit', part, { part: { ...part }, broke, combo, points });
  if (broke) destroy(state, part);
}

function destroy(state: State, part: Part): void {
  const { table, stats } = state;
  part.isGone = true;
  // New lists, since a blast may be going through the old one.
  table.parts = table.parts.filter((other) => other !== part);
  table.movers = table.movers.filter((other) => other !== part);

  if (isBrick(part.kind)) {
    stats.bricks++;
    releaseDrop(state, part);
  }
  const blastHits = part.kind === 'explosive' ? explode(state, part) : 0;
  state.rush?.play.wrecks.push({ part, blastHits });
  const zone = table.zone;
  countTargets(table);
  if (table.zone > zone) report(state, 'zoneTaken', part, { zone });
}

/** Returns the hits that it took off other parts. */
function explode(state: State, charge: Part): number {
  const { rules, table } = state;
  const { width, height } = table.cell;
  const { reach, enemyReach, harm } = rules.parts.blast;
  emit(state, 'exploded', charge);

  let hits = 0;
  for (const part of table.parts) {
    const isNear =
      Math.abs(part.x - charge.x) < reach * width && Math.abs(part.y - charge.y) < reach * height;
    if (!isNear || !isTarget(part.kind) || isShielded(table, part)) continue;
    touch(state, part);
    if (part.kind !== 'explosive') {
      const damage = harm
        ? Math.max(harm.leastHits, Math.ceil(part.fullHits * harm.share))
        : part.hits;
      hits += Math.min(damage, part.hits);
      damagePart(state, part, damage);
    } else if (part.timer <= 0) {
      part.timer = rules.parts.fuseTicks;
    }
  }

  for (const enemy of [...table.enemies]) {
    const isNear = distanceToShape(enemy, charge) < enemyReach * width;
    if (isNear && isPresent(enemy)) damageEnemy(state, enemy, enemy.health);
  }
  const { boss } = table;
  if (boss && distanceToShape(charge, boss) < reach * width) {
    damageBoss(state, boss, rules.bossFight.blastDamage);
  }
  return hits;
}
