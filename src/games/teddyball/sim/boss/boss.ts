/** A boss's round: it rests, winds up and attacks, and moves while it rests. */
import { allowFractions } from '../../../../engine/fractions.ts';
import { at } from '../../../../engine/lists.ts';
import { dealt } from '../../../../engine/luck.ts';
import { bossOf } from '../../rules/bosses.ts';
import type { Rules } from '../../rules/index.ts';
import type { WorldId } from '../../rules/worlds.ts';
import { report } from '../events.ts';
import { bossPhaseOf } from '../queries.ts';
import { type Boss, NEVER, type State, type Windup } from '../state.ts';
import { markAttack } from './marks.ts';
import { stride } from './movement.ts';
import { strike } from './strikes.ts';

export function createBoss({ bosses, bossFight }: Rules, world: WorldId): Boss {
  const rules = bossOf(bosses, world);
  const { x, y } = rules.room;
  const { hits, restTicks } = at(rules.phases, 0);
  return allowFractions({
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
    struckAt: NEVER,
    hitAt: NEVER,
  });
}

export function stepBoss(state: State, boss: Boss): void {
  boss.previousX = boss.x;
  boss.previousY = boss.y;
  if (boss.pauseTicks > 0) {
    boss.pauseTicks--;
  } else if (boss.windup) {
    if (--boss.windup.ticksLeft <= 0) attack(state, boss, boss.windup);
  } else {
    stride(state, boss);
    if (--boss.restTicks <= 0) windUp(state, boss);
  }
}

function windUp(state: State, boss: Boss): void {
  const { attacks } = bossPhaseOf(boss);
  const attack = at(attacks, boss.turn++ % attacks.length);
  const random = dealt(state, 'marks', state.number, boss.phase, boss.turn);
  const marks = markAttack(state, boss, attack, random);
  // With nothing to aim at or build on, it goes on to its next attack.
  if (marks.length === 0) return;
  boss.windup = { attack, marks, ticksLeft: state.rules.bossFight.windupTicks };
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
