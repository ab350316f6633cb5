import { creditHit } from '../contacts.ts';
import { emit, report } from '../events.ts';
import { reflect } from '../heading.ts';
import { bossPhaseOf, isBossGuarded } from '../queries.ts';
import { pay, payUntilPar } from '../scoring.ts';
import type { Ball, Boss, State } from '../state.ts';
import { normalAt } from '../sweep.ts';

const WEAKNESS_DAMAGE = 2;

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
  if (damageBoss(state, boss, isWeakness ? WEAKNESS_DAMAGE : 1, { isWeakness, isOnBack })) {
    boss.hitAt = table.clock;
    creditHit(state, ball);
  } else {
    emit(state, 'blocked', ball);
  }
}

/** All harm to a boss passes through here. Returns whether it was felt. */
export function damageBoss(
  state: State,
  boss: Boss,
  amount: number,
  { isWeakness = false, isOnBack = false }: { isWeakness?: boolean; isOnBack?: boolean } = {},
): boolean {
  const { rules, table } = state;
  if (boss.pauseTicks > 0 || (!isOnBack && isBossGuarded(state, boss))) return false;
  boss.hits = Math.max(0, boss.hits - amount);
  table.progressAt = table.clock;
  const points = payUntilPar(state, rules.scoring.bossHit * amount);
  report(state, 'bossHit', boss, { points, isWeakness });
  if (boss.hits === 0) endPhase(state, boss);
  return true;
}

function endPhase(state: State, boss: Boss): void {
  const { rules, table } = state;
  const next = boss.rules.phases[boss.phase + 1];
  if (!next) {
    table.boss = null;
    report(state, 'bossDefeated', boss, {
      points: pay(state, rules.scoring.boss * table.level.world),
    });
    return;
  }
  boss.phase++;
  boss.hits = next.hits;
  boss.pauseTicks = boss.rules.isReborn ? rules.bossFight.rebirthTicks : rules.bossFight.pauseTicks;
  boss.restTicks = 1;
  boss.turn = 0;
  boss.windup = null;
  boss.force = null;
  report(state, 'bossPhased', boss, { phase: boss.phase });
}
