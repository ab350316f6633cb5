/** Questions about the state, for the simulation, the bot and the view alike. */
import { distance, type Point } from '../../../engine/collision.ts';
import { seconds } from '../../../engine/time.ts';
import { distanceToShape, type Shape } from '../level/layout.ts';
import { isSolid, type TwistKind } from '../level/level.ts';
import type { BossPhase } from '../rules/bosses.ts';
import type { Ball, Boss, Part, State, Table } from './state.ts';

export type PaddleCondition = 'healthy' | 'caution' | 'danger';

export function paddleCondition({ rules, paddle, table }: State): PaddleCondition {
  const { minWidth, healthyAbove, dangerBelow } = rules.paddle;
  const share = (paddle.width - minWidth) / (table.difficulty.paddleWidth - minWidth);
  if (share > healthyAbove) return 'healthy';
  return share < dangerBelow ? 'danger' : 'caution';
}

/** What a rally adds to the ball's damage to bricks. */
export function heatOf({ rules, table }: State, ball: Ball): number {
  return Math.min(Math.floor(ball.rally / rules.ball.hitsPerHeat), table.difficulty.healthBonus);
}

export function isBonus(table: Table): boolean {
  return table.goal === 'bonus';
}

export function parTicksOf(table: Table): number {
  return seconds(table.level.parSeconds);
}

export function isSpell({ twist }: Table, kind: TwistKind): boolean {
  return twist !== null && twist.kind === kind && twist.stage === 'spell';
}

export function isFrozen(table: Table): boolean {
  return isSpell(table, 'freeze');
}

/** Of the paddle's line. */
export interface Stretch {
  readonly x: number;
  readonly width: number;
}

export function isPaddleOn({ paddle }: State, { x, width }: Stretch): boolean {
  return Math.abs(paddle.x - x) * 2 < paddle.width + width;
}

/** Where the frost is about to strike or has struck, under rules in which it can be dodged. */
export function frostOf({ rules, table: { twist, level } }: State): Stretch | null {
  const { frost } = rules.twists;
  if (!frost || twist?.kind !== 'freeze' || twist.stage === 'calm') return null;
  return { x: twist.frozenX, width: frost.widths[level.strength] };
}

export function isDark(table: Table): boolean {
  return table.twist?.kind === 'darkness';
}

/** How far a ball shows hidden things. Only darkness gives it a light. */
export function lightRadiusOf({ rules, table }: State): number {
  if (!isDark(table)) return 0;
  return isSpell(table, 'darkness') ? rules.twists.blackoutRadius : rules.twists.lightRadius;
}

export function isLit(state: State, place: Point, radius: number): boolean {
  return state.table.balls.some((ball) => distance(ball, place) < radius);
}

export function isShielded(table: Table, part: Part): boolean {
  return part.zone > table.zone;
}

/** How many more a spawner or a boss may bring. */
export function roomForEnemies({ rules, table }: State): number {
  return table.difficulty.maxEnemies + rules.parts.spawner.extraEnemies - table.enemies.length;
}

export function bossPhaseOf(boss: Boss): BossPhase {
  return boss.rules.phases[boss.phase] as BossPhase;
}

export function isBossGuarded({ rules, table }: State, boss: Boss): boolean {
  switch (bossPhaseOf(boss).guard) {
    case 'spawners':
      return table.parts.some(({ kind }) => kind === 'spawner');
    case 'ice':
      return !boss.windup && table.clock - boss.struckAt > rules.bossFight.openTicks;
    case 'shell':
      return !isSpell(table, 'slow-time');
    default:
      return false;
  }
}

export function isBossVeiled(state: State, boss: Boss): boolean {
  const { rules, table } = state;
  const showsItself =
    boss.windup !== null ||
    boss.pauseTicks > 0 ||
    table.clock - boss.hitAt < rules.bossFight.immuneTicks;
  if (!bossPhaseOf(boss).veiled || showsItself) return false;
  const isEclipsed = rules.compat.blackoutsVeilBosses && isSpell(table, 'darkness');
  return !isLit(state, boss, isEclipsed ? rules.twists.blackoutRadius : rules.twists.lightRadius);
}

/** Whether a solid put here would have a ball in flight inside it. */
export function wouldTrapBall({ rules, table }: State, shape: Shape): boolean {
  const { radius } = rules.ball;
  // It is asked for every moving part at every tick, and a ball is seldom in that part's row.
  const span = shape.halfHeight + shape.radius + radius + 1;
  for (const ball of table.balls) {
    if (ball.hold || Math.abs(ball.y - shape.y) > span) continue;
    if (distanceToShape(ball, shape) < radius) return true;
  }
  return false;
}

/** Whether a ball could be put here. */
export function hasRoomForBall({ rules, table }: State, place: Point): boolean {
  const isInTheWay = (shape: Shape): boolean => distanceToShape(place, shape) < rules.ball.radius;
  if (table.boss && isInTheWay(table.boss)) return false;
  return !table.parts.some((part) => isSolid(part.kind) && isInTheWay(part));
}
