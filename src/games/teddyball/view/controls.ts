import { type Input, NO_INPUT } from '../../../engine/input.ts';
import { type Bindings, type Controls, LEFT_MOUSE } from '../../../kit/devices/controls.ts';
import type { ControlHelp } from '../../../kit/game-view.ts';
import { SERVE } from '../sim/buttons.ts';
import type { State } from '../sim/state.ts';
import { steerByKeys, steerToward } from '../sim/steering.ts';

export type Action = 'left' | 'right' | 'serve';

export const BINDINGS: Bindings<Action> = {
  left: ['ArrowLeft', 'KeyA'],
  right: ['ArrowRight', 'KeyD'],
  serve: [LEFT_MOUSE, 'Space', 'ArrowUp', 'KeyW'],
};

export const CONTROL_HELP: readonly ControlHelp[] = [
  { action: 'Move', keys: ['Mouse', '←', '→', 'A', 'D'] },
  { action: 'Serve along the arrow', keys: ['Click', 'Space', '↑', 'W'] },
];

/** Whichever of keys and mouse was used last steers. */
export function readInputs(controls: Controls<Action>, { rules, paddle }: State): Input[] {
  const direction = controls.axis('left', 'right');
  if (direction !== 0) controls.forgetPointer();
  const moveX = controls.pointer
    ? steerToward(rules.paddle, paddle.x, controls.pointer.x)
    : steerByKeys(rules.paddle, paddle.vx, direction);
  return [{ ...NO_INPUT, moveX, buttons: controls.isOn('serve') ? SERVE : 0 }];
}
