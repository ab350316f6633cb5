import { at } from '../../../../engine/lists.ts';
import type { Enemy, State } from '../state.ts';
import { keepFiring, makeEntrance } from './boss.ts';
import { type Behaviour, begin, facePlayer } from './enemy.ts';
import { aimDive, dive, patrol } from './flying.ts';

function scheduleDive({ rules }: State, boss: Enemy): void {
  boss.specialTicks = at(rules.enemies.flyingBoss.phases, boss.phase).diveCooldownTicks;
}

function arrive(state: State, boss: Enemy): void {
  makeEntrance(state, boss, state.rules.enemies.flyingBoss);
}

function resumeHover(state: State, boss: Enemy): void {
  scheduleDive(state, boss);
  begin(state, boss, 'move');
}

function step(state: State, boss: Enemy): void {
  const row = state.rules.enemies.flyingBoss;
  switch (boss.action) {
    case 'enter':
      if (boss.actionTicks >= row.invulnerableTicks) resumeHover(state, boss);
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
      keepFiring(state, boss, row);
      if (boss.specialTicks > 0) break;
      aimDive(state, boss);
      begin(state, boss, 'windUp');
  }
}

export const flyingBoss: Behaviour = { arrive, step };
