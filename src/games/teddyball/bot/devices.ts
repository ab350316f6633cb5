/** How a bot's hand gets the paddle to where it is wanted. */
import type { Hands } from '../../../engine/bots/hands.ts';
import type { Input } from '../../../engine/input.ts';
import { lerp } from '../../../engine/maths.ts';
import { SERVE } from '../sim/buttons.ts';
import type { State } from '../sim/state.ts';
import { steerByKeys, steerToward } from '../sim/steering.ts';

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
const KEY_TOLERANCE = 0.22;
/** Nor is a tap worth it for less than this share of the way that the shortest one goes. */
const TAP_SHARE = 0.6;

/** How far a key takes the paddle in so many more ticks, gathering speed as it goes. */
function travelOf({ rules }: State, vx: number, direction: number, ticks: number): number {
  let speed = vx;
  let travel = 0;
  for (let tick = 0; tick < ticks; tick++) {
    speed = steerByKeys(rules.paddle, speed, direction) * rules.paddle.topSpeed;
    travel += speed;
  }
  return Math.abs(travel);
}

function createKeyboard(hands: Hands): Device {
  /** A key goes on working until the hand has let go, so it is let go that much early. */
  function directionFor(state: State, gap: number): number {
    const { paddle } = state;
    const held = hands.held.moveX;
    const overrun = travelOf(state, paddle.vx, held || 1, hands.lagTicks + 1);
    if (held !== 0) return gap * held > overrun ? held : 0;
    const least = Math.max(paddle.width * KEY_TOLERANCE, overrun * TAP_SHARE);
    return Math.abs(gap) > least ? Math.sign(gap) : 0;
  }

  return {
    dashTicks: 34 + hands.lagTicks,
    aimShare: 0.3,
    act(state: State, wantedX: number, wantsServe: boolean): Input {
      const { rules, paddle } = state;
      const moveX = directionFor(state, wantedX - paddle.x);
      if (moveX === 0 || hands.rested) {
        hands.reachFor({ moveX, moveY: 0, buttons: 0 }, wantsServe ? SERVE : 0);
      }
      const input = hands.act(0);
      return { ...input, aim: 0, moveX: steerByKeys(rules.paddle, paddle.vx, input.moveX) };
    },
  };
}

export const DEVICES: Readonly<Record<DeviceName, (hands: Hands) => Device>> = {
  mouse: createMouse,
  keyboard: createKeyboard,
};
