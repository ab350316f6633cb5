import { type Input, NO_INPUT } from '../../../engine/input.ts';
import { seconds } from '../../../engine/time.ts';
import { LEFT_MOUSE } from '../../../kit/devices/actions.ts';
import type { Controls } from '../../../kit/devices/controls.ts';
import type { Rumble } from '../../../kit/devices/gamepads.ts';
import type { ControlScheme } from '../../../kit/game-view.ts';
import { SERVE } from '../sim/buttons.ts';
import type { EventType } from '../sim/events.ts';
import type { State } from '../sim/state.ts';
import { type HeldKeys, steerByKeys, steerByStick, steerToward } from '../sim/steering.ts';

export type Action =
  'left' | 'right' | 'fine' | 'serve' | `pick${1 | 2 | 3 | 4}` | 'reroll' | 'skip';

/** Long enough to read the level's name. */
const AUTO_SERVE_TICKS = seconds(1.5);

const RUMBLES: Partial<Record<EventType, number>> = { paddleBounced: 0.2, hurt: 0.8 };

/** Of two keys that are down the later counts, since a hand that turns presses before it lets go. */
function heldKeys(controls: Controls<Action>): HeldKeys {
  const left = controls.ticksOn('left');
  const right = controls.ticksOn('right');
  const direction = Math.sign(left > 0 && right > 0 ? left - right : right - left);
  return { direction, ticks: direction < 0 ? left : right, isFine: controls.isOn('fine') };
}

/** Whichever device was used last steers. */
function steer(controls: Controls<Action>, state: State): number {
  const rules = state.rules.paddle;
  const keys = heldKeys(controls);
  if (keys.direction !== 0) {
    controls.forgetPointer();
    return steerByKeys(state, keys);
  }
  if (controls.pointer) return steerToward(rules, state.paddle.x, controls.pointer.x);
  const drag = controls.takeDrag(rules.topSpeed);
  return drag / rules.topSpeed || steerByStick(state, controls.stick('move').x, keys.isFine);
}

function hasWaited({ rules, table }: State): boolean {
  const servesAt = rules.ball.serveTicks - AUTO_SERVE_TICKS;
  return table.balls.some(({ hold }) => hold?.by === 'paddle' && hold.ticksLeft === servesAt);
}

function readInputs(controls: Controls<Action>, state: State, autoFire: boolean): Input[] {
  const serves = controls.isOn('serve') || (autoFire && hasWaited(state));
  return [{ ...NO_INPUT, moveX: steer(controls, state), buttons: serves ? SERVE : 0 }];
}

export const CONTROLS: ControlScheme<State, Action> = {
  actions: {
    left: {
      label: 'Left (or the mouse)',
      padLabel: 'Left',
      keys: ['ArrowLeft', 'KeyA'],
      pad: ['left'],
    },
    right: {
      label: 'Right (or the mouse)',
      padLabel: 'Right',
      keys: ['ArrowRight', 'KeyD'],
      pad: ['right'],
    },
    fine: {
      label: 'Fine aim (hold)',
      keys: ['ArrowDown', 'KeyS', 'ShiftLeft', 'ShiftRight'],
      pad: ['LT', 'X'],
    },
    serve: {
      label: 'Serve',
      keys: ['Space', LEFT_MOUSE, 'ArrowUp', 'KeyW'],
      pad: ['A', 'RT'],
    },
    pick1: { label: 'First card (Rush)', keys: ['Digit1', 'Numpad1'], isShortcut: true },
    pick2: { label: 'Second card (Rush)', keys: ['Digit2', 'Numpad2'], isShortcut: true },
    pick3: { label: 'Third card (Rush)', keys: ['Digit3', 'Numpad3'], isShortcut: true },
    pick4: { label: 'Fourth card (Rush)', keys: ['Digit4', 'Numpad4'], isShortcut: true },
    reroll: { label: 'Reroll (Rush)', keys: ['Digit5', 'Numpad5'], isShortcut: true },
    skip: { label: 'Skip (Rush)', keys: ['Digit6', 'Numpad6'], isShortcut: true },
  },
  stickHelp: { Move: 'Left stick' },
  touchHelp: { Move: 'Drag anywhere', Serve: 'Tap' },
  assistHelp: {
    tough: 'Lost balls, enemies and bosses cost half as much of the paddle.',
    autoFire: 'The ball is served for you.',
  },
  touchLayout: () => [{ kind: 'drag', label: 'Drag here or anywhere', action: 'serve' }],
  readInputs,
  rumbles: ({ events }: State): Rumble[] =>
    events.flatMap(({ type }) => (RUMBLES[type] ? { strength: RUMBLES[type] } : [])),
};
