/** What each kind of device makes of `moveX`, which is a share of the paddle's one top speed. */
import { clamp, lerp } from '../../../engine/maths.ts';
import type { PaddleRules } from '../rules/table.ts';
import { landingOf } from './landing.ts';
import type { State } from './state.ts';

/** The keys, or the D-pad, in one tick. */
export interface HeldKeys {
  /** −1, 0 or 1. */
  readonly direction: number;
  /** For how long that direction has been held. */
  readonly ticks: number;
  readonly isFine: boolean;
}

// These shape inputs before they are recorded, and so belong to no rule set.

/** In px a tick: that of fine aim, and of a key's first tick. Aim is as fine on every level. */
const FINE_SPEED = 3;
/** As multiples of the level's ball's speed, so that the paddle keeps pace with it. */
const PACE = { braked: 0.15, gainATick: 0.32, cruise: 1.7, dash: 2.3 } as const;
/** A long hold is a dash for the far side. */
const DASH = { fromTick: 12, ticks: 20 } as const;
/** The brake holds while a ball will land this soon, on this share of the paddle about its middle. */
const BRAKE = { ticks: 24, share: 0.6 } as const;

/** For a pointer: straight to where it points. */
export function steerToward(rules: PaddleRules, paddleX: number, pointerX: number): number {
  return clamp((pointerX - paddleX) / rules.topSpeed, -1, 1);
}

/** A tenth of a second too long on a key is most of a paddle's width, so a hand is helped to stop. */
function isUnderBall(state: State): boolean {
  const { paddle, table } = state;
  return table.balls.some((ball) => {
    const landing = landingOf(state, ball);
    if (!landing || landing.path > ball.speed * BRAKE.ticks) return false;
    return Math.abs(landing.x - paddle.x) < (paddle.width / 2) * BRAKE.share;
  });
}

/** The fine key lifts the brake, for whoever wants the paddle's edge at the last moment. */
function braked(state: State, speed: number, isFine: boolean): number {
  const most = PACE.braked * state.table.difficulty.ballSpeed;
  return !isFine && isUnderBall(state) ? clamp(speed, -most, most) : speed;
}

/** In px a tick, before the brake. Keys gather speed while held, and stop or turn at once. */
export function speedByKeys({ table }: State, vx: number, keys: HeldKeys): number {
  const { ballSpeed } = table.difficulty;
  const dashing = clamp((keys.ticks - DASH.fromTick) / DASH.ticks, 0, 1);
  const most = keys.isFine ? FINE_SPEED : lerp(PACE.cruise, PACE.dash, dashing) * ballSpeed;
  const before = vx * keys.direction;
  const gathered = before > 0 ? before + PACE.gainATick * ballSpeed : 0;
  return keys.direction * clamp(gathered, FINE_SPEED, most);
}

export function steerByKeys(state: State, keys: HeldKeys): number {
  const speed = speedByKeys(state, state.paddle.vx, keys);
  return braked(state, speed, keys.isFine) / state.rules.paddle.topSpeed;
}

/** The tilt is squared, so that a small one places the paddle and a full one dashes. */
export function steerByStick(state: State, tilt: number, isFine: boolean): number {
  const most = isFine ? FINE_SPEED : PACE.dash * state.table.difficulty.ballSpeed;
  return braked(state, tilt * Math.abs(tilt) * most, isFine) / state.rules.paddle.topSpeed;
}

/** How long the first rule sets' freeze allows for a dash from rest. Keys are no slower than this. */
export function ticksByKeys({ keys }: PaddleRules, distance: number): number {
  return distance / keys.top + (keys.top - keys.first) / keys.gain / 2;
}
