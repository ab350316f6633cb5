import { report } from '../events.ts';
import { isBossGuarded } from '../queries.ts';
import { pay, payUntilPar } from '../scoring.ts';
import type { Boss, State } from '../state.ts';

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
  boss.restTicks = rules.bossFight.phaseRestTicks;
  boss.turn = 0;
  boss.windup = null;
  boss.force = null;
  report(state, 'bossPhased', boss, { phase: boss.phase });
}
