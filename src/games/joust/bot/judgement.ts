/** How good a path looks. Costs are in px of average distance from the goal. */
import type { Box, Point } from '../../../engine/collision.ts';
import { clamp } from '../../../engine/maths.ts';
import { isOverLava } from '../sim/physics.ts';
import { bottomOf } from '../sim/queries.ts';
import type { Player, State } from '../sim/state.ts';
import { distanceAcross, offsetAcross } from '../sim/wrap.ts';
import { type Forecast, STRIDE_TICKS, STRIDES, type Threat } from './forecast.ts';

const DEATH_COST = 600;
const STRIKE_REWARD = 250;
/** Height comes first: each px under the goal costs this much more. */
const BELOW_GOAL_COST = 1;
const LOW_OVER_LAVA_COST = 60;
/** It keeps its feet this far over open lava. */
const LAVA_ROOM = 50;
/** A rider's place grows less sure by this many px for each tick since it was seen. */
const DOUBT_ACROSS = 0.7;
const DOUBT_UP = 1.1;

export function costOfPath(
  state: State,
  player: Player,
  forecast: Forecast,
  goal: Point,
  path: readonly Box[],
): number {
  let cost = 0;
  path.forEach((place, stride) => {
    cost += distanceAcross(state.rules.world, place, goal) / STRIDES;
    cost += (Math.max(0, place.y - goal.y) * BELOW_GOAL_COST) / STRIDES;
    cost += lavaCost(state, place) * urgency(stride);
  });
  for (const threat of forecast.threats) {
    cost += meetingCost(state, player, threat, forecast.age, path);
  }
  return cost;
}

/** What is further off can still be avoided by a later change of mind. */
function urgency(stride: number): number {
  return 1 - stride / STRIDES;
}

function lavaCost(state: State, place: Box): number {
  const room = state.rules.world.lavaY - bottomOf(place);
  if (room < 0) return DEATH_COST * 2;
  return room < LAVA_ROOM && isOverLava(state, place) ? LOW_OVER_LAVA_COST : 0;
}

/** The chance that a value, which may be off by `doubt` either way, is really over `limit`. */
function chanceOver(value: number, limit: number, doubt: number): number {
  return clamp(0.5 + (value - limit) / (2 * doubt), 0, 1);
}

/** A meeting is decided by who is higher as the two draw level across. */
function meetingCost(
  { rules }: State,
  player: Player,
  threat: Threat,
  age: number,
  path: readonly Box[],
): number {
  const { world, flight } = rules;
  const reach = (flight.width + threat.width) / 2;
  let untouched = 1;
  let cost = 0;

  for (let stride = 0; stride < STRIDES; stride++) {
    const place = path[stride] as Box;
    const tick = (stride + 1) * STRIDE_TICKS;
    const across = Math.abs(offsetAcross(world, place.x, threat.x + threat.vx * tick));
    const inLine = 1 - chanceOver(across, reach, (age + tick) * DOUBT_ACROSS);
    if (inLine === 0) continue;

    const lead = (threat.heights[stride + 1] as number) - place.y;
    const doubt = (age + tick) * DOUBT_UP;
    const clearAbove = chanceOver(lead, flight.height, doubt);
    const higher = chanceOver(lead, flight.tieMargin, doubt);
    const win = inLine * (higher - clearAbove);
    const loss = inLine * (chanceOver(lead, -flight.height, doubt) - higher);

    const harm = tick < player.safeTicks ? 0 : DEATH_COST;
    const stake = threat.beatable ? loss * harm - win * STRIKE_REWARD : (loss + win) * harm;
    cost += untouched * stake * urgency(stride);
    untouched *= 1 - win - loss;
  }
  return cost;
}
