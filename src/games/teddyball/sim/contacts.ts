/** What a solid part, an enemy or a boss does to a ball, and the ball to it. */

import type { Point } from '../../../engine/collision.ts';
import { between } from '../../../engine/random.ts';
import { isBrick } from '../level/level.ts';
import { damageBoss } from './boss/damage.ts';
import { damagePart, touch } from './damage.ts';
import { damageEnemy } from './enemies.ts';
import { emit, report } from './events.ts';
import { chargeKickbacks } from './floor.ts';
import { head, isLeaving, reflect, turn } from './heading.ts';
import { bossPhaseOf, heatOf, isShielded } from './queries.ts';
import { rushSystems } from './rush/link.ts';
import { isRush } from './rush/state.ts';
import { payUntilPar } from './scoring.ts';
import type { Ball, Boss, Enemy, Part, State } from './state.ts';
import { normalAt } from './sweep.ts';

export function meetSolid(state: State, ball: Ball, part: Part): void {
  const { rules, table } = state;
  const isBreakable = isBrick(part.kind) && !isShielded(table, part);
  const pierces = isBreakable && table.powers.pierce > 0;
  const cuts = isBreakable && ball.charm !== null && ball.charm.pierces > 0;
  if (!pierces && !cuts) {
    const surface = normalAt(ball, part);
    reflect(rules.ball, ball, surface);
    if (isBreakable && table.twist?.kind === 'storm') scatter(state, ball, surface);
  }

  touch(state, part);
  if (part.kind === 'bumper') bump(state, ball, part);
  else if (part.kind === 'steel') emit(state, 'steelHit', ball);
  else if (isShielded(table, part)) emit(state, 'blocked', ball);
  else {
    // Heat makes up for the health bonus, which only bricks have.
    const damage = rules.ball.damageHits + (isBreakable ? heatOf(state, ball) : 0);
    if (isRush(state)) rushSystems().strikePart(state, ball, part, pierces ? part.hits : damage);
    else damagePart(state, part, pierces ? part.hits : damage);
    creditHit(state, ball);
  }
}

/** The ball goes through an enemy that it kills, and through any that is too low to bounce from. */
export function meetEnemy(state: State, ball: Ball, enemy: Enemy): void {
  const { rules } = state;
  const { damageHits } = rules.ball;
  if (isRush(state))
    rushSystems().hurtEnemy(
      state,
      enemy,
      rushSystems().blowOf(state, ball, enemy, damageHits).damage,
    );
  else damageEnemy(state, enemy, damageHits);
  creditHit(state, ball);
  if (enemy.health > 0 && ball.y < rules.table.fairLine) {
    head(rules.ball, ball, ball.x - enemy.x, ball.y - enemy.y);
  }
}

function strikesWeakness({ rules, table }: State, ball: Ball, boss: Boss): boolean {
  const { weakness } = bossPhaseOf(boss);
  if (!weakness) return false;
  const leftAt = weakness === 'portal' ? ball.teleportedAt : ball.bumpedAt;
  return table.clock - leftAt <= rules.bossFight.weaknessTicks;
}

export function meetBoss(state: State, ball: Ball, boss: Boss): void {
  const { rules, table } = state;
  reflect(rules.ball, ball, normalAt(ball, boss));
  // A ball that rattles above it lands one blow, and not ten.
  if (table.clock - boss.hitAt < rules.bossFight.immuneTicks) {
    emit(state, 'wallBounced', ball);
    return;
  }

  const isWeakness = strikesWeakness(state, ball, boss);
  const isOnBack = bossPhaseOf(boss).guard === 'shell' && ball.y < boss.y;
  const damage = isWeakness ? rules.bossFight.weaknessDamage : rules.ball.damageHits;
  const blow = isRush(state) ? rushSystems().blowOnBoss(state, ball, boss, damage) : null;
  const { hits } = boss;
  if (
    damageBoss(state, boss, blow ? Math.min(blow.damage, hits) : damage, { isWeakness, isOnBack })
  ) {
    if (blow && isRush(state)) rushSystems().afterBossBlow(state, ball, blow, hits);
    boss.hitAt = table.clock;
    creditHit(state, ball);
  } else {
    emit(state, 'blocked', ball);
  }
}

/** The ball has hurt something. */
function creditHit(state: State, ball: Ball): void {
  const before = heatOf(state, ball);
  ball.rally++;
  ball.idleTicks = 0;
  ball.strayTicks = 0;
  const heat = heatOf(state, ball);
  if (heat > before) report(state, 'heated', ball, { heat });
  chargeKickbacks(state);
}

export function boost({ rules }: State, ball: Ball, factor: number): void {
  ball.boost = Math.min(ball.boost * factor, rules.ball.topPace);
}

function bump(state: State, ball: Ball, bumper: Part): void {
  const { rules, table } = state;
  boost(state, ball, rules.parts.bumper.boost);
  ball.bumpedAt = table.clock;
  report(state, 'bumped', bumper, { points: payUntilPar(state, rules.scoring.bumper) });
}

function scatter({ rules, random }: State, ball: Ball, surface: Point): void {
  const { headingX, headingY } = ball;
  const { scatterAngle } = rules.twists;
  turn(rules.ball, ball, between(random, -scatterAngle, scatterAngle));
  if (isLeaving(ball, surface)) return;
  ball.headingX = headingX;
  ball.headingY = headingY;
}
