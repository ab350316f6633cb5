import { at } from '../../../../engine/lists.ts';
import { signOf } from '../../../../engine/maths.ts';
import type { StormBossRow } from '../../rules/enemies.ts';
import { entranceTicksOf } from '../../rules/roles.ts';
import type { Enemy, State } from '../state.ts';
import { playersGround } from '../threats/patterns.ts';
import { keepFiring, makeEntrance } from './boss.ts';
import { type Behaviour, begin, facePlayer } from './enemy.ts';
import { dive, flyToward, hoverBeside, inSky } from './flying.ts';
import { playTricks } from './tricks.ts';

type StormBoss = Enemy<StormBossRow>;

function resumeHover(state: State, boss: StormBoss): void {
  boss.specialTicks = at(boss.row.phases, boss.phase).diveCooldownTicks;
  begin(state, boss, 'move');
}

function halt(state: State, boss: StormBoss, action: 'windUp' | 'recover'): void {
  boss.vx = 0;
  boss.vy = 0;
  begin(state, boss, action);
}

/** It holds its fire through a pass, after which it rests low, within everyone's reach. */
function step(state: State, boss: StormBoss): void {
  const { row } = boss;
  if (boss.action === 'move' || boss.action === 'cast') keepFiring(state, boss);
  if (playTricks(state, boss)) return;
  switch (boss.action) {
    case 'enter':
      if (boss.actionTicks >= entranceTicksOf(row)) resumeHover(state, boss);
      break;
    case 'flank':
      drawBack(state, boss);
      break;
    case 'windUp':
      if (boss.actionTicks >= row.windUpTicks) begin(state, boss, 'dive');
      break;
    case 'dive':
      if (dive(state, boss, row.diveSpeed)) halt(state, boss, 'recover');
      break;
    case 'recover':
      if (boss.actionTicks >= row.recoverTicks) resumeHover(state, boss);
      break;
    default:
      hoverBeside(state, boss, row.preferredDistance, row.hoverHeight);
      if (boss.specialTicks === 0) beginPass(state, boss);
  }
}

/** From its own side of the player, unless a wall leaves no room for a run there. */
function beginPass(state: State, boss: StormBoss): void {
  const { player } = state;
  const side = signOf(boss.x - player.x);
  const start = inSky(state, boss, player.x + side * boss.row.passDistance, player.y);
  const hasRoom = (start.x - player.x) * side >= boss.row.preferredDistance;
  boss.side = hasRoom ? side : signOf(-side);
  begin(state, boss, 'flank');
}

function drawBack(state: State, boss: StormBoss): void {
  const { player, rules } = state;
  const { passDistance, preferredDistance, hoverHeight, flankSpeed, longestFlankTicks } = boss.row;
  const level = playersGround(state) - boss.height / 2;
  // It stays high until it is clear of the player, since drawing back is not announced.
  const isClear = (boss.x - player.x) * boss.side >= preferredDistance;
  const { x, y } = inSky(state, boss, player.x + boss.side * passDistance, player.y - hoverHeight);
  const away = flyToward(state, boss, { x, y: isClear ? level : y }, flankSpeed * boss.speedScale);
  facePlayer(state, boss);
  if (away >= rules.enemyCommon.reachedWithin && boss.actionTicks < longestFlankTicks) return;

  boss.target = { x: player.x + boss.facing * passDistance, y: level };
  halt(state, boss, 'windUp');
}

export const stormBoss: Behaviour<StormBossRow> = { arrive: makeEntrance, step };
