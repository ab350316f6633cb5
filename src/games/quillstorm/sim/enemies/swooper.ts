import { distance, type Point, sweep } from '../../../../engine/collision.ts';
import { signOf } from '../../../../engine/maths.ts';
import { wholeBetween } from '../../../../engine/random.ts';
import type { SwooperRow } from '../../rules/enemies.ts';
import { AIRBORNE, FLOOR, feetOf, surfaceCrossed } from '../physics.ts';
import type { Enemy, State } from '../state.ts';
import { type Behaviour, begin, facePlayer, speedOf } from './enemy.ts';
import { aimDive, dive, flyToward, inSky, patrol } from './flying.ts';
import { faceForward } from './walking.ts';

type Swooper = Enemy<SwooperRow>;

function scheduleDive({ random }: State, enemy: Swooper): void {
  const { min, max } = enemy.row.hoverTicks;
  enemy.specialTicks = wholeBetween(random, min, max);
}

function step(state: State, enemy: Swooper): void {
  const { row } = enemy;
  switch (enemy.action) {
    case 'flank':
      flank(state, enemy);
      break;
    case 'windUp':
      if (enemy.actionTicks >= row.windUpTicks) begin(state, enemy, 'dive');
      break;
    case 'dive':
      swoop(state, enemy);
      break;
    case 'recover':
      flyToward(state, enemy, inSky(state, enemy, enemy.x, 0), speedOf(enemy));
      if (enemy.actionTicks >= row.recoverTicks) begin(state, enemy, 'move');
      break;
    default:
      hover(state, enemy);
  }
}

function hover(state: State, enemy: Swooper): void {
  const { hoverHeight, patrolRange, strikeRange } = enemy.row;
  patrol(state, enemy, hoverHeight, patrolRange);
  faceForward(state, enemy);
  if (enemy.specialTicks > 0 || distance(enemy, state.player) > strikeRange) return;

  if (isSheltered(state, enemy)) begin(state, enemy, 'flank');
  else windUp(state, enemy);
}

/** Whether a platform would stop a dive from here. */
function isSheltered({ arena, player }: State, enemy: Swooper): boolean {
  const feet: Point = { x: enemy.x, y: feetOf(enemy) };
  return arena.surfaces.some(({ left, right, y }) => {
    const ledge = { x: (left + right) / 2, y, width: right - left + enemy.width, height: 0 };
    return y < player.y && sweep(feet, player.x - enemy.x, player.y - enemy.y, ledge, 0) <= 1;
  });
}

/** Sinks through the platform to one side of the player, for a low dive beneath it. */
function flank(state: State, enemy: Swooper): void {
  const { player } = state;
  const { flankDistance, flankHeight, longestFlankTicks } = enemy.row;
  const offset = signOf(enemy.x - player.x) * flankDistance;
  const hasRoom = inSky(state, enemy, player.x + offset, player.y).x === player.x + offset;
  const x = player.x + (hasRoom ? offset : -offset);
  const place = inSky(state, enemy, x, player.y - flankHeight);
  const away = flyToward(state, enemy, place, speedOf(enemy));
  facePlayer(state, enemy);
  const isThere = away < state.rules.enemyCommon.reachedWithin;
  if (isThere || enemy.actionTicks >= longestFlankTicks) windUp(state, enemy);
}

function windUp(state: State, enemy: Swooper): void {
  aimDive(state, enemy);
  facePlayer(state, enemy);
  begin(state, enemy, 'windUp');
}

function swoop(state: State, enemy: Swooper): void {
  const fromFeet = feetOf(enemy);
  const isOver = dive(state, enemy, enemy.row.diveSpeed);

  const { surfaces } = state.arena;
  const struck = surfaceCrossed(surfaces, enemy, fromFeet);
  const platform = struck === AIRBORNE || struck === FLOOR ? undefined : surfaces[struck];
  if (platform) enemy.y = platform.y - enemy.height / 2;
  if (!platform && !isOver) return;

  scheduleDive(state, enemy);
  begin(state, enemy, 'recover');
}

export const swooper: Behaviour<SwooperRow> = { arrive: scheduleDive, step };
