/** The paddle's laser. It fires by itself, so that it needs no button on any device. */
import { type Mover, rememberPlace, sweep } from '../../../engine/collision.ts';
import { allowFractions } from '../../../engine/fractions.ts';
import { cheapest, removeWhere } from '../../../engine/lists.ts';
import { isSolid, isTarget } from '../level/level.ts';
import { damageBoss } from './boss/damage.ts';
import { damagePart, touch } from './damage.ts';
import { canBeHit, damageEnemy } from './enemies.ts';
import { emit } from './events.ts';
import { heatOf, isShielded } from './queries.ts';
import type { Part, State } from './state.ts';
import { timeToTouch } from './sweep.ts';

export function stepLaser(state: State): void {
  const { rules, table } = state;
  const { laser } = table.powers;
  if (laser > 0 && laser % rules.powerUps.laser.everyTicks === 0) fire(state);
  if (table.bolts.length > 0) removeWhere(table.bolts, (bolt) => !flyOn(state, bolt));
}

function fire(state: State): void {
  const { rules, table, paddle } = state;
  const { speed, cannonInset } = rules.powerUps.laser;
  for (const side of [-1, 1]) {
    const x = paddle.x + side * (paddle.width / 2 - cannonInset);
    const y = paddle.y - rules.paddle.thickness;
    table.bolts.push(allowFractions({ x, y, previousX: x, previousY: y, vx: 0, vy: -speed }));
  }
  emit(state, 'laserFired', paddle);
}

function timeToPart({ rules }: State, bolt: Mover, part: Part): number {
  if (!isSolid(part.kind)) return Infinity;
  const { boltRadius } = rules.powerUps.laser;
  if (!rules.compat.movingPartsStopBolts) return timeToTouch(bolt, 0, bolt.vy, part, boltRadius);
  // As the part sees it, the bolt has also come the way that the part has just moved.
  const dx = part.x - part.previousX;
  const dy = part.y - part.previousY;
  return timeToTouch({ x: bolt.x + dx, y: bolt.y + dy }, -dx, bolt.vy - dy, part, boltRadius);
}

/** Returns whether the bolt is still flying. */
function flyOn(state: State, bolt: Mover): boolean {
  const { rules, table } = state;
  const { boss } = table;
  const { boltRadius, damageHits } = rules.powerUps.laser;
  const part = cheapest(table.parts, (each) => timeToPart(state, bolt, each));
  const enemy = cheapest(table.enemies, (each) =>
    canBeHit(state, each) ? sweep(bolt, 0, bolt.vy, each, boltRadius) : Infinity,
  );
  const hitsBoss = boss && timeToTouch(bolt, 0, bolt.vy, boss, boltRadius) <= 1;
  rememberPlace(bolt);
  bolt.y += bolt.vy;

  if (enemy) damageEnemy(state, enemy, damageHits);
  else if (part) burn(state, part);
  else if (hitsBoss) damageBoss(state, boss, rules.bossFight.laserDamage);
  else if (bolt.y > rules.table.ceiling) return true;
  emit(state, 'boltSpent', bolt);
  return false;
}

/** It shares the hottest ball's heat, or late bricks would hardly notice it. */
function burn(state: State, part: Part): void {
  const { rules, table } = state;
  touch(state, part);
  if (!isTarget(part.kind) || isShielded(table, part)) return;
  const heat = Math.max(0, ...table.balls.map((ball) => heatOf(state, ball)));
  const { damageHits, leastShare = 0 } = rules.powerUps.laser;
  const damage = damageHits + (part.kind === 'spawner' ? 0 : heat);
  damagePart(state, part, Math.max(damage, Math.ceil(part.fullHits * leastShare)));
}
