import type { Point } from '../../../../engine/collision.ts';
import { allowFractions, MOVER_FIELDS } from '../../../../engine/fractions.ts';
import { roundHalfUp, signOf } from '../../../../engine/maths.ts';
import { eitherSide } from '../../../../engine/random.ts';
import type { EnemyKind, EnemyRow } from '../../rules/enemies.ts';
import { isBoss, rowOf } from '../../rules/roles.ts';
import { INNATE } from '../ledger.ts';
import { AIRBORNE, keepInside } from '../physics.ts';
import { scaleFor } from '../scaling.ts';
import type { Enemy, EnemyAction, State } from '../state.ts';

/** What makes a kind of enemy itself, besides its row in the rules and its drawing. */
export interface Behaviour<Row extends EnemyRow = EnemyRow> {
  arrive?(state: State, enemy: Enemy<Row>): void;
  /** Decides and moves, once a tick. */
  step(state: State, enemy: Enemy<Row>): void;
  die?(state: State, enemy: Enemy<Row>): void;
}

const LONG_AGO = -1000;

/** The rest are counts, which are quicker to read and to make while they stay integers. */
const FRACTIONAL: readonly string[] = [
  ...MOVER_FIELDS,
  'health',
  'damageScale',
  'speedScale',
  'warmSpeedScale',
  'poison',
];

/** Adds an enemy to the arena. This is the one place where its numbers are scaled. */
export function createEnemy(state: State, kind: EnemyKind, { x, y }: Point): Enemy {
  const row = rowOf(state.rules, kind);
  const scale = scaleFor(state, row);
  const health = roundHalfUp(row.health * scale.health);
  const enemy: Enemy = {
    x,
    y,
    previousX: x,
    previousY: y,
    vx: 0,
    vy: 0,
    width: row.width,
    height: row.height,
    surface: AIRBORNE,
    id: state.nextEnemyId++,
    kind,
    row,
    isBoss: isBoss(row),
    maxHealth: health,
    damageScale: scale.damage,
    speedScale: scale.speed,
    points: row.points,
    loot: state.ascent && isBoss(row) ? 'chest' : 'usual',
    health,
    facing: signOf(state.player.x - x),
    action: 'move',
    actionTicks: 0,
    specialTicks: 0,
    reloadTicks: 0,
    jumpRestTicks: 0,
    turnTicks: 0,
    side: eitherSide(state.random),
    target: { x, y },
    patientId: 0,
    phase: 0,
    invulnerableTicks: 0,
    lastHitAt: LONG_AGO,
    poison: 0,
    poisonCredit: INNATE,
    chillTicks: 0,
    warmSpeedScale: scale.speed,
    frozenTicks: 0,
    prickedAt: LONG_AGO,
    elite: null,
    summonerId: 0,
    exposure: 1,
    trick: -1,
    restedTicks: 0,
    swallowed: 0,
  };
  keepInside(state.rules.world, enemy);
  // Those that follow have the same layout.
  if (enemy.id === 1) allowFractions(enemy, FRACTIONAL);
  state.enemies.push(enemy);
  return enemy;
}

export function begin(state: State, enemy: Enemy, action: EnemyAction): void {
  enemy.action = action;
  enemy.actionTicks = 0;
  state.events.push({ type: 'enemyActed', x: enemy.x, y: enemy.y, kind: enemy.kind, action });
}

export function speedOf(enemy: Enemy): number {
  return enemy.row.speed * enemy.speedScale;
}

export function facePlayer({ player }: State, enemy: Enemy): void {
  enemy.facing = signOf(player.x - enemy.x);
}

export function turnAround(enemy: Enemy): void {
  enemy.side = enemy.side === 1 ? -1 : 1;
}
