import type { Input } from '../../../engine/input.ts';
import { atan2 } from '../../../engine/maths.ts';
import { type Bindings, type Controls, LEFT_MOUSE } from '../../../kit/devices/controls.ts';
import type { ControlHelp } from '../../../kit/game-view.ts';
import { FIRE, JUMP } from '../sim/buttons.ts';
import type { State } from '../sim/state.ts';

export type Action = 'left' | 'right' | 'jump' | 'drop' | 'fire';

export const BINDINGS: Bindings<Action> = {
  left: ['KeyA', 'ArrowLeft'],
  right: ['KeyD', 'ArrowRight'],
  jump: ['KeyW', 'ArrowUp', 'Space'],
  drop: ['KeyS', 'ArrowDown'],
  fire: [LEFT_MOUSE],
};

export const CONTROL_HELP: readonly ControlHelp[] = [
  { action: 'Move', keys: ['A', 'D', '←', '→'] },
  { action: 'Jump', keys: ['W', '↑', 'Space'] },
  { action: 'Drop through', keys: ['S', '↓'] },
  { action: 'Aim and shoot', keys: ['Mouse'] },
  { action: 'Pick a card', keys: ['1', '2', '3'] },
  { action: 'Stats', keys: ['Tab'] },
];

export function readInputs(controls: Controls<Action>, { player }: State): Input[] {
  const { pointer } = controls;
  return [
    {
      moveX: controls.axis('left', 'right'),
      moveY: controls.isOn('drop') ? 1 : 0,
      // Worked out every tick, so that the aim follows a still mouse as the porcupine moves.
      aim: pointer ? atan2(pointer.y - player.y, pointer.x - player.x) : player.aim,
      buttons: (controls.isOn('jump') ? JUMP : 0) | (controls.isOn('fire') ? FIRE : 0),
    },
  ];
}
