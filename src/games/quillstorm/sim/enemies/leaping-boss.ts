import { at } from '../../../../engine/lists.ts';
import { clamp, lerp } from '../../../../engine/maths.ts';
import { TICKS_PER_SECOND } from '../../../../engine/time.ts';
import type { LeapingBossRow } from '../../rules/enemies.ts';
import { entranceTicksOf } from '../../rules/roles.ts';
import { AIRBORNE, keepInside } from '../physics.ts';
import type { Enemy, State } from '../state.ts';
import { addMenace } from '../threats/menaces.ts';
import { playersGround, sendTremors } from '../threats/patterns.ts';
import { keepFiring, makeEntrance } from './boss.ts';
import { type Behaviour, begin, facePlayer, speedOf } from './enemy.ts';
import { playTricks } from './tricks.ts';
import { headFor, standStill, stopAtEdge, walk } from './walking.ts';

type LeapingBoss = Enemy<LeapingBossRow>;

function resumeWaddle(state: State, boss: LeapingBoss): void {
  boss.specialTicks = at(boss.row.phases, boss.phase).leapCooldownTicks;
  begin(state, boss, 'move');
}

/** It holds its fire from the crouch until it has picked itself up. */
function step(state: State, boss: LeapingBoss): void {
  const { row } = boss;
  if (boss.action === 'move' || boss.action === 'cast') keepFiring(state, boss);
  if (playTricks(state, boss)) return;
  switch (boss.action) {
    case 'enter':
      standStill(state, boss);
      if (boss.actionTicks >= entranceTicksOf(row)) resumeWaddle(state, boss);
      break;
    case 'windUp':
      standStill(state, boss);
      if (boss.actionTicks >= row.windUpTicks) begin(state, boss, 'leap');
      break;
    case 'leap':
      leap(state, boss);
      break;
    case 'recover':
      standStill(state, boss);
      if (boss.actionTicks >= row.recoverTicks) resumeWaddle(state, boss);
      break;
    default:
      waddle(state, boss);
  }
}

function waddle(state: State, boss: LeapingBoss): void {
  facePlayer(state, boss);
  headFor(boss, state.player.x, speedOf(boss));
  stopAtEdge(state, boss);
  walk(state, boss);
  if (boss.specialTicks === 0 && boss.surface !== AIRBORNE) markLanding(state, boss);
}

function markLanding(state: State, boss: LeapingBoss): void {
  const { slam } = boss.row;
  const ground = playersGround(state);
  const x = clamp(state.player.x, boss.width / 2, state.rules.world.width - boss.width / 2);
  boss.target = { x, y: ground - boss.height / 2 };
  addMenace(state, boss, slam, { x, y: ground - slam.height / 2, lifeTicks: slam.lifeTicks });
  begin(state, boss, 'windUp');
}

/** The arc is a straight line with a hump on it, so that it lands on the mark and on time. */
function leap(state: State, boss: LeapingBoss): void {
  const { slam, windUpTicks, leapHeight } = boss.row;
  const ticks = slam.warningTicks - windUpTicks;
  const humpAt = (tick: number): number => 4 * leapHeight * (tick / ticks) * (1 - tick / ticks);
  const tick = boss.actionTicks;
  const share = 1 / (ticks - tick + 1);

  boss.x = lerp(boss.x, boss.target.x, share);
  boss.y = lerp(boss.y + humpAt(tick - 1), boss.target.y, share) - humpAt(tick);
  keepInside(state.rules.world, boss);
  boss.vx = (boss.x - boss.previousX) * TICKS_PER_SECOND;
  boss.vy = (boss.y - boss.previousY) * TICKS_PER_SECOND;
  boss.surface = AIRBORNE;
  if (tick >= ticks) land(state, boss);
}

function land(state: State, boss: LeapingBoss): void {
  boss.y = boss.target.y;
  boss.vy = 0;
  standStill(state, boss);
  if (at(boss.row.phases, boss.phase).shakesGround) sendTremors(state, boss, boss.row.tremor);
  begin(state, boss, 'recover');
}

export const leapingBoss: Behaviour<LeapingBossRow> = { arrive: makeEntrance, step };
