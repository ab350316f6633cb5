import { type Input, NO_INPUT } from '../../../engine/input.ts';
import type { Bindings, Controls } from '../../../kit/devices/controls.ts';
import type { ControlHelp } from '../../../kit/game-view.ts';
import { FLAP } from '../sim/buttons.ts';
import type { State } from '../sim/state.ts';

/** A lone player has all the keys; two share them out. */
type Seat = 'solo' | 'first' | 'second';

export type Action = `${Seat}${'Left' | 'Right' | 'Flap'}`;

export const BINDINGS: Bindings<Action> = {
  soloLeft: ['ArrowLeft', 'KeyA'],
  soloRight: ['ArrowRight', 'KeyD'],
  soloFlap: ['Space', 'ArrowUp', 'KeyW'],
  firstLeft: ['KeyA'],
  firstRight: ['KeyD'],
  firstFlap: ['KeyW'],
  secondLeft: ['ArrowLeft'],
  secondRight: ['ArrowRight'],
  secondFlap: ['ArrowUp'],
};

export const CONTROL_HELP: readonly ControlHelp[] = [
  { action: 'Steer', keys: ['←', '→', 'A', 'D'] },
  { action: 'Flap (tap)', keys: ['Space', '↑', 'W'] },
  { action: 'Two players: P1 steers', keys: ['A', 'D'] },
  { action: 'Two players: P1 flaps', keys: ['W'] },
  { action: 'Two players: P2 steers', keys: ['←', '→'] },
  { action: 'Two players: P2 flaps', keys: ['↑'] },
];

export function readInputs(controls: Controls<Action>, { players }: State): Input[] {
  const seats: Seat[] = players.length === 1 ? ['solo'] : ['first', 'second'];
  return seats.map((seat) => ({
    ...NO_INPUT,
    moveX: controls.axis(`${seat}Left`, `${seat}Right`),
    buttons: controls.isOn(`${seat}Flap`) ? FLAP : 0,
  }));
}
