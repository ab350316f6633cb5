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
const KEY_TOLERANCE = 0.14;

function createKeyboard(hands: Hands): Device {
  return {
    dashTicks: 34 + hands.lagTicks,
    act({ rules, paddle }: State, wantedX: number, wantsServe: boolean): Input {
      const gap = wantedX - (paddle.x + paddle.vx * hands.lagTicks);
      const isThere = Math.abs(gap) < paddle.width * KEY_TOLERANCE;
      const isPast = gap * hands.held.moveX < 0;
      const moveX = isThere || isPast ? 0 : Math.sign(gap);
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
