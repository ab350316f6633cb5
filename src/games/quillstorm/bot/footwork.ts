/** Chooses keys by imagining each of a few moves, and taking the safest that nears the goal. */
import type { Keys } from '../../../engine/bots/hands.ts';
import { cheapest } from '../../../engine/lists.ts';
import { approach } from '../../../engine/maths.ts';
import { TICK_SECONDS } from '../../../engine/time.ts';
import { JUMP } from '../sim/buttons.ts';
import { AIRBORNE, createBody, FLOOR, fall } from '../sim/physics.ts';
import { jumpSpeed, runningSpeed } from '../sim/player-movement.ts';
import type { Body, State } from '../sim/state.ts';
import { type Danger, secondsMoved } from './forecast.ts';
import type { Goal } from './goals.ts';

const HORIZON_TICKS = 42;
/** Dangers are checked every so many ticks of an imagined move. */
const SAMPLE_TICKS = 3;
/** A drop key is imagined as held this long: enough for one platform. */
const DROP_TICKS = 10;

/** Passing closer than this is uncomfortable, and more so the closer it is. */
const COMFORT_GAP = 45;
const HIT_COST = 60;
const CLOSE_COST = 14;
/** Each sample counts for this share of the one before: the far future can still be changed. */
const DISCOUNT = 0.9;
/** In pixels from the goal. A jump commits the bot, and each change of keys takes time. */
const JUMP_COST = 45;
const CHANGE_COST = 12;

const DIRECTIONS = [0, -1, 1];

export function chooseKeys(
  state: State,
  dangers: readonly Danger[],
  goal: Goal,
  held: Keys,
  lagTicks: number,
): Keys {
  // Whatever it decides, the keys now held stay down until its hands get there.
  const start = createBody(state.player, state.player);
  start.vy = state.player.vy;
  start.surface = state.player.surface;
  const stride = strideOf(state);
  for (let tick = 0; tick < lagTicks; tick++) stride(start, held.moveX, held.moveY > 0);

  const best = cheapest(movesFrom(start, held), (keys) => {
    const body = { ...start };
    let cost = keys.moveX === held.moveX ? 0 : CHANGE_COST;
    if (keys.buttons === JUMP && body.surface !== AIRBORNE) {
      body.vy = -jumpSpeed(state);
      body.surface = AIRBORNE;
      cost += JUMP_COST;
    }

    let weight = 1;
    let nearest = Infinity;
    for (let tick = 1; tick <= HORIZON_TICKS; tick++) {
      stride(body, keys.moveX, keys.moveY > 0 && tick <= DROP_TICKS);
      if (tick % SAMPLE_TICKS !== 0) continue;
      // Staying near what is expected to hurt is free while it cannot.
      if (lagTicks + tick >= state.player.invincibleTicks) {
        cost += weight * riskAt(body, dangers, (lagTicks + tick) * TICK_SECONDS);
      }
      weight *= DISCOUNT;
      const climb = goal.isOverFoe && keys.buttons === JUMP ? 0 : Math.abs(body.y - goal.y);
      nearest = Math.min(nearest, Math.abs(body.x - goal.x) + climb + tick);
    }
    return cost + nearest * goal.pull;
  });
  return best ?? held;
}

type Stride = (body: Body, moveX: number, dropping: boolean) => void;

function strideOf(state: State): Stride {
  const { rules, arena } = state;
  const speed = runningSpeed(state);
  return (body: Body, moveX: number, dropping: boolean): void => {
    body.vx = moveX * speed * (body.surface === AIRBORNE ? rules.player.airControl : 1);
    fall(rules.world, arena.surfaces, body, dropping);
  };
}

function movesFrom(start: Body, held: Keys): Keys[] {
  const holdsJump = (held.buttons & JUMP) !== 0;
  // Jump stays down while rising, for the full height, and must be let go before the next.
  const buttons = holdsJump && start.vy < 0 ? JUMP : 0;
  const moves: Keys[] = [];
  for (const moveX of DIRECTIONS) {
    moves.push({ moveX, moveY: 0, buttons });
    if (start.surface !== AIRBORNE && !holdsJump) moves.push({ moveX, moveY: 0, buttons: JUMP });
    if (start.surface > FLOOR) moves.push({ moveX, moveY: 1, buttons: 0 });
  }
  return moves;
}

function riskAt(body: Body, dangers: readonly Danger[], time: number): number {
  let risk = 0;
  for (const danger of dangers) {
    const moved = secondsMoved(danger, time);
    const gapY =
      Math.abs(danger.y + danger.vy * moved - body.y) - danger.halfHeight - body.height / 2;
    if (gapY > COMFORT_GAP) continue;

    const x = danger.chases
      ? approach(danger.x, body.x, Math.abs(danger.vx) * moved)
      : danger.x + danger.vx * moved;
    const gap = Math.max(gapY, Math.abs(x - body.x) - danger.halfWidth - body.width / 2);
    if (gap > COMFORT_GAP) continue;

    const closeness = 1 - Math.max(0, gap) / COMFORT_GAP;
    risk += danger.weight * (gap < 0 ? HIT_COST : CLOSE_COST * closeness * closeness);
  }
  return risk;
}
