import { at } from '../../../../engine/lists.ts';
import { chance } from '../../../../engine/random.ts';
import type { GroundBossRow } from '../../rules/enemies.ts';
import { entranceTicksOf } from '../../rules/roles.ts';
import type { Enemy, State } from '../state.ts';
import { fireThroughAttack, keepFiring, makeEntrance } from './boss.ts';
import { type Behaviour, begin, facePlayer } from './enemy.ts';
import { playTricks } from './tricks.ts';
import { holdRange, pursue, standStill, walk } from './walking.ts';

type GroundBoss = Enemy<GroundBossRow>;

function arrive(state: State, boss: GroundBoss): void {
  const { row } = boss;
  makeEntrance(state, boss);
  boss.specialTicks = entranceTicksOf(row) + row.chargeRestTicks;
}

function step(state: State, boss: GroundBoss): void {
  const { row } = boss;
  fireThroughAttack(state, boss);
  if (playTricks(state, boss)) return;
  switch (boss.action) {
    case 'enter':
      standStill(state, boss);
      if (boss.actionTicks >= entranceTicksOf(row)) begin(state, boss, 'move');
      break;
    case 'windUp':
      standStill(state, boss);
      if (boss.actionTicks >= row.windUpTicks) begin(state, boss, 'charge');
      break;
    case 'charge':
      charge(state, boss);
      break;
    default:
      stalk(state, boss);
      keepFiring(state, boss);
      considerCharge(state, boss);
  }
}

function stalk(state: State, boss: GroundBoss): void {
  const { phases, strafeTicks, retreatShare } = boss.row;
  const { preferredDistance, strafeSpeedShare } = at(phases, boss.phase);
  facePlayer(state, boss);

  if (preferredDistance === 0 || boss.surface !== state.player.lastSurface) {
    pursue(state, boss);
    return;
  }
  holdRange(state, boss, {
    preferred: preferredDistance,
    retreatWithin: preferredDistance * retreatShare,
    strafeTicks,
    strafeSpeedShare,
  });
  walk(state, boss);
}

function considerCharge(state: State, boss: GroundBoss): void {
  // A charge from anywhere else would miss, and throw away the climb to the player.
  if (boss.specialTicks > 0 || boss.surface !== state.player.lastSurface) return;
  boss.specialTicks = boss.row.chargeRollTicks;
  const { chargeChance } = at(boss.row.phases, boss.phase);
  if (chance(state.random, chargeChance)) begin(state, boss, 'windUp');
}

function charge(state: State, boss: GroundBoss): void {
  const { chargeSpeed, chargeTicks, chargeRestTicks } = boss.row;
  boss.vx = boss.facing * chargeSpeed * boss.speedScale;
  walk(state, boss);

  const hitWall = boss.x === boss.previousX;
  if (!hitWall && boss.actionTicks < chargeTicks) return;
  boss.vx = 0;
  boss.specialTicks = chargeRestTicks;
  begin(state, boss, 'move');
}

export const groundBoss: Behaviour<GroundBossRow> = { arrive, step };
