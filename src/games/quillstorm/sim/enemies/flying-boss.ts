import { at } from '../../../../engine/lists.ts';
import type { FlyingBossRow } from '../../rules/enemies.ts';
import { entranceTicksOf } from '../../rules/roles.ts';
import type { Enemy, State } from '../state.ts';
import { fireThroughAttack, keepFiring, makeEntrance } from './boss.ts';
import { type Behaviour, begin, facePlayer } from './enemy.ts';
import { aimDive, dive, patrol } from './flying.ts';
import { playTricks } from './tricks.ts';

type FlyingBoss = Enemy<FlyingBossRow>;

function scheduleDive(boss: FlyingBoss): void {
  boss.specialTicks = at(boss.row.phases, boss.phase).diveCooldownTicks;
}

function resumeHover(state: State, boss: FlyingBoss): void {
  scheduleDive(boss);
  begin(state, boss, 'move');
}

function step(state: State, boss: FlyingBoss): void {
  const { row } = boss;
  fireThroughAttack(state, boss);
  if (playTricks(state, boss)) return;
  switch (boss.action) {
    case 'enter':
      if (boss.actionTicks >= entranceTicksOf(row)) resumeHover(state, boss);
      break;
    case 'windUp':
      if (boss.actionTicks >= row.windUpTicks) begin(state, boss, 'dive');
      break;
    case 'dive':
      if (dive(state, boss, row.diveSpeed)) resumeHover(state, boss);
      break;
    default:
      patrol(state, boss, row.hoverHeight, row.patrolRange);
      facePlayer(state, boss);
      keepFiring(state, boss);
      if (boss.specialTicks > 0) break;
      aimDive(state, boss);
      begin(state, boss, 'windUp');
  }
}

export const flyingBoss: Behaviour<FlyingBossRow> = { arrive: makeEntrance, step };
