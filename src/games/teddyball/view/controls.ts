import { type Input, NO_INPUT } from '../../../engine/input.ts';
import { seconds } from '../../../engine/time.ts';
import { LEFT_MOUSE } from '../../../kit/devices/actions.ts';
import type { Controls } from '../../../kit/devices/controls.ts';
import type { Rumble } from '../../../kit/devices/gamepads.ts';
import type { ControlScheme } from '../../../kit/game-view.ts';
import { SERVE } from '../sim/buttons.ts';
import type { EventType } from '../sim/events.ts';
import type { State } from '../sim/state.ts';
import { steerByKeys, steerToward } from '../sim/steering.ts';

export type Action = 'left' | 'right' | 'serve';

/** Long enough to read the level's name. */
const AUTO_SERVE_TICKS = seconds(1.5);

const RUMBLES: Partial<Record<EventType, number>> = { paddleBounced: 0.2, hurt: 0.8 };

/** Whichever device was used last steers. */
function steer(controls: Controls<Action>, { rules: { paddle: rules }, paddle }: State): number {
  const direction = controls.axis('left', 'right');
  if (direction !== 0) {
    controls.forgetPointer();
    return steerByKeys(rules, paddle.vx, direction);
  }
  if (controls.pointer) return steerToward(rules, paddle.x, controls.pointer.x);

  // Squared, so that a small tilt places the paddle and a full one is as fast as the keys.
  const { x } = controls.stick('move');
  const speed = controls.takeDrag(rules.topSpeed) || x * Math.abs(x) * rules.keys.top;
  return speed / rules.topSpeed;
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
    serve: {
      label: 'Serve',
      keys: ['Space', LEFT_MOUSE, 'ArrowUp', 'KeyW'],
      pad: ['A', 'RT'],
    },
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
