import { distance, type Point, sweep } from '../../../../engine/collision.ts';
import { signOf } from '../../../../engine/maths.ts';
import { wholeBetween } from '../../../../engine/random.ts';
import { seconds } from '../../../../engine/time.ts';
import { AIRBORNE, FLOOR, feetOf, surfaceCrossed } from '../physics.ts';
import type { Enemy, State } from '../state.ts';
import { type Behaviour, begin, facePlayer, speedOf } from './enemy.ts';
import { aimDive, dive, flyToward, inSky, NEAR, patrol } from './flying.ts';
import { faceForward } from './walking.ts';

/** It only dives from this near. */
const STRIKE_RANGE = 330;
/** It gives up flanking a player who keeps moving, and dives from where it is. */
const LONGEST_FLANK_TICKS = seconds(2);
const RECOVER_TICKS = seconds(0.5);

function scheduleDive({ rules, random }: State, enemy: Enemy): void {
  const { min, max } = rules.enemies.swooper.hoverTicks;
  enemy.specialTicks = wholeBetween(random, min, max);
}

function step(state: State, enemy: Enemy): void {
  const row = state.rules.enemies.swooper;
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
      flyToward(state, enemy, inSky(state, enemy, enemy.x, 0), speedOf(state, enemy));
      if (enemy.actionTicks >= RECOVER_TICKS) begin(state, enemy, 'move');
      break;
    default:
      hover(state, enemy);
  }
}

function hover(state: State, enemy: Enemy): void {
  const { hoverHeight, patrolRange } = state.rules.enemies.swooper;
  patrol(state, enemy, hoverHeight, patrolRange);
  faceForward(enemy);
  if (enemy.specialTicks > 0 || distance(enemy, state.player) > STRIKE_RANGE) return;

  if (isSheltered(state, enemy)) begin(state, enemy, 'flank');
  else windUp(state, enemy);
}

/** Whether a platform would stop a dive from here. */
function isSheltered({ arena, player }: State, enemy: Enemy): boolean {
  const feet: Point = { x: enemy.x, y: feetOf(enemy) };
  return arena.surfaces.some(({ left, right, y }) => {
    const ledge = { x: (left + right) / 2, y, width: right - left + enemy.width, height: 0 };
    return y < player.y && sweep(feet, player.x - enemy.x, player.y - enemy.y, ledge, 0) <= 1;
  });
}

/** Sinks through the platform to one side of the player, for a low dive beneath it. */
function flank(state: State, enemy: Enemy): void {
  const { player } = state;
  const { flankDistance, flankHeight } = state.rules.enemies.swooper;
  const offset = signOf(enemy.x - player.x) * flankDistance;
  const hasRoom = inSky(state, enemy, player.x + offset, player.y).x === player.x + offset;
  const x = player.x + (hasRoom ? offset : -offset);
  const place = inSky(state, enemy, x, player.y - flankHeight);
  const away = flyToward(state, enemy, place, speedOf(state, enemy));
  facePlayer(state, enemy);
  if (away < NEAR / 2 || enemy.actionTicks >= LONGEST_FLANK_TICKS) windUp(state, enemy);
}

function windUp(state: State, enemy: Enemy): void {
  aimDive(state, enemy);
  facePlayer(state, enemy);
  begin(state, enemy, 'windUp');
}

function swoop(state: State, enemy: Enemy): void {
  const fromFeet = feetOf(enemy);
  const isOver = dive(state, enemy, state.rules.enemies.swooper.diveSpeed);

  const { surfaces } = state.arena;
  const struck = surfaceCrossed(surfaces, enemy, fromFeet);
  const platform = struck === AIRBORNE || struck === FLOOR ? undefined : surfaces[struck];
  if (platform) enemy.y = platform.y - enemy.height / 2;
  if (!platform && !isOver) return;

  scheduleDive(state, enemy);
  begin(state, enemy, 'recover');
}

export const swooper: Behaviour = { arrive: scheduleDive, step };
