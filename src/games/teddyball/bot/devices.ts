/** How a bot's hand gets the paddle to where it is wanted. */
import type { Hands } from '../../../engine/bots/hands.ts';
import type { Input } from '../../../engine/input.ts';
import { lerp } from '../../../engine/maths.ts';
import { SERVE } from '../sim/buttons.ts';
import type { State } from '../sim/state.ts';
import { type HeldKeys, speedByKeys, steerByKeys, steerToward } from '../sim/steering.ts';

export type DeviceName = 'mouse' | 'keyboard';

export interface Device {
  /** About how long it takes to cross half the table and settle. */
  readonly dashTicks: number;
  /** How much of the paddle it is exact enough to aim with. */
  readonly aimShare: number;
  /** Call once a tick. */
  act(state: State, wantedX: number, wantsServe: boolean): Input;
}

/** A hand on a mouse covers this share of the way that is left each tick. */
const MOUSE_EASING = 0.3;

function createMouse(hands: Hands): Device {
  const wishes: number[] = [];
  let pointerX: number | undefined;
  return {
    dashTicks: 18 + hands.lagTicks,
    aimShare: 1,
    act({ rules, paddle }: State, wantedX: number, wantsServe: boolean): Input {
      wishes.push(wantedX);
      const dueX = wishes.length > hands.lagTicks ? wishes.shift() : undefined;
      pointerX = lerp(pointerX ?? paddle.x, dueX ?? paddle.x, MOUSE_EASING);
      if (wantsServe) hands.reachFor(hands.held, SERVE);
      return { ...hands.act(0), aim: 0, moveX: steerToward(rules.paddle, paddle.x, pointerX) };
    },
  };
}

/** Of the paddle's width: nearer than this, another tap would do more harm than good. */
const KEY_TOLERANCE = 0.12;
/** Nor is a tap worth it for less than this share of the way that the shortest one goes. */
const TAP_SHARE = 0.4;
/** Of the paddle's width: this far past its place, it goes straight for the other key. */
const TURN_SHARE = 0.4;
/** It allows for only this much of a key's overrun, and leaves the rest to the brake. */
const OVERRUN_SHARE = 0.6;

/** How far a key takes the paddle in so many more ticks. It does not foresee the brake. */
function travelOf(state: State, keys: HeldKeys, ticks: number): number {
  let speed = state.paddle.vx;
  let travel = 0;
  for (let tick = 1; tick <= ticks; tick++) {
    speed = speedByKeys(state, speed, { ...keys, ticks: keys.ticks + tick });
    travel += speed;
  }
  return Math.abs(travel);
}

/** It has no use for the fine key, whose press costs it more time than its aim gains. */
function createKeyboard(hands: Hands): Device {
  let keys: HeldKeys = { direction: 0, ticks: 0, isFine: false };

  /** A key goes on working until the hand has let go, so it is let go early. */
  function directionFor(state: State, gap: number): number {
    const { width } = state.paddle;
    const { direction } = keys;
    if (direction === 0) {
      const tap = travelOf(state, { ...keys, direction: 1, ticks: 0 }, hands.lagTicks + 1);
      return Math.abs(gap) > Math.max(width * KEY_TOLERANCE, tap * TAP_SHARE) ? Math.sign(gap) : 0;
    }
    const ahead = gap * direction;
    if (ahead < -width * TURN_SHARE) return -direction;
    return ahead > travelOf(state, keys, hands.lagTicks + 1) * OVERRUN_SHARE ? direction : 0;
  }

  return {
    dashTicks: 34 + hands.lagTicks,
    aimShare: 0.5,
    act(state: State, wantedX: number, wantsServe: boolean): Input {
      const moveX = directionFor(state, wantedX - state.paddle.x);
      if (keys.direction !== 0 || moveX === 0 || hands.rested) {
        hands.reachFor({ moveX, moveY: 0, buttons: 0 }, wantsServe ? SERVE : 0);
      }
      const input = hands.act(0);
      const ticks = input.moveX === keys.direction ? keys.ticks + 1 : 1;
      keys = { direction: input.moveX, ticks, isFine: false };
      return { ...input, aim: 0, moveX: steerByKeys(state, keys) };
    },
  };
}

export const DEVICES: Readonly<Record<DeviceName, (hands: Hands) => Device>> = {
  mouse: createMouse,
  keyboard: createKeyboard,
};
