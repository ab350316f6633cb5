/** A boss's round: it rests, winds up and attacks, and moves while it rests. */
import { allowFractions, MOVER_FIELDS } from '../../../../engine/fractions.ts';
import { at } from '../../../../engine/lists.ts';
import { dealt } from '../../../../engine/luck.ts';
import { shapeOf } from '../../level/layout.ts';
import { bossOf } from '../../rules/bosses.ts';
import type { Rules } from '../../rules/index.ts';
import type { WorldId } from '../../rules/worlds.ts';
import { report } from '../events.ts';
import { bossPhaseOf, wouldTrapBall } from '../queries.ts';
import { type Boss, NEVER, type State, type Windup } from '../state.ts';
import { warnOfSpell } from '../twists.ts';
import { markAttack } from './marks.ts';
import { stride } from './movement.ts';
import { strike } from './strikes.ts';

export function createBoss({ bosses, bossFight }: Rules, world: WorldId): Boss {
  const rules = bossOf(bosses, world);
  const { x, y } = rules.room;
  const { hits, restTicks } = at(rules.phases, 0);
  const boss: Boss = {
    rules,
    x,
    y,
    halfWidth: 0,
    halfHeight: 0,
    radius: bossFight.radius,
    previousX: x,
    previousY: y,
    phase: 0,
    hits,
    stride: 0,
    pauseTicks: bossFight.pauseTicks,
    restTicks,
    turn: 0,
    windup: null,
    force: null,
    fires: [],
    eggs: [],
    struckAt: NEVER,
    hitAt: NEVER,
  };
  return allowFractions(boss, [...MOVER_FIELDS, 'stride']);
}

export function stepBoss(state: State, boss: Boss): void {
  boss.previousX = boss.x;
  boss.previousY = boss.y;
  if (boss.pauseTicks > 0) {
    boss.pauseTicks--;
  } else if (boss.windup) {
    if (boss.windup.ticksLeft > 1) boss.windup.ticksLeft--;
    else if (!isHeldUp(state, boss, boss.windup)) attack(state, boss, boss.windup);
  } else {
    stride(state, boss);
    if (--boss.restTicks <= 0) windUp(state, boss);
  }
}

/** A ball is where the boss would appear or build, so the attack waits for it to pass. */
function isHeldUp(state: State, boss: Boss, { attack, marks }: Windup): boolean {
  const { rules, table } = state;
  if (!rules.compat.attacksNeverFizzle) return false;
  return marks.every(({ x, y, piece }) =>
    piece
      ? wouldTrapBall(state, shapeOf(rules.table, table.cell, piece.kind, piece))
      : attack.type === 'blink' && wouldTrapBall(state, { ...boss, x, y }),
  );
}

function windUp(state: State, boss: Boss): void {
  const { rules, table } = state;
  const { windupTicks } = rules.bossFight;
  const { attacks } = bossPhaseOf(boss);
  const attack = at(attacks, boss.turn % attacks.length);
  if (attack.type === 'spell' && table.twist && rules.compat.attacksNeverFizzle) {
    // It waits for a calm, and then its wind-up is the spell's warning.
    if (table.twist.stage !== 'calm') return;
    warnOfSpell(state, table.twist, windupTicks);
  }
  boss.turn++;
  const random = dealt(state, 'marks', state.number, boss.phase, boss.turn);
  const marks = markAttack(state, boss, attack, random);
  // With nothing to aim at or build on, it goes on to its next attack.
  if (marks.length === 0) return;
  boss.windup = { attack, marks, ticksLeft: windupTicks };
  report(state, 'bossWoundUp', boss, { attack });
}

function attack(state: State, boss: Boss, windup: Windup): void {
  boss.windup = null;
  boss.restTicks = bossPhaseOf(boss).restTicks;
  boss.struckAt = state.table.clock;
  report(state, 'bossStruck', boss, { attack: windup.attack });
  const random = dealt(state, 'strike', state.number, boss.phase, boss.turn);
  for (const mark of windup.marks) strike(state, boss, windup.attack, mark, random);
}
