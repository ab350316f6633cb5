import type { Point } from '../../../engine/collision.ts';
import type { Input } from '../../../engine/input.ts';
import { atan2, clamp } from '../../../engine/maths.ts';
import { seconds } from '../../../engine/time.ts';
import { LEFT_MOUSE } from '../../../kit/devices/actions.ts';
import type { Controls } from '../../../kit/devices/controls.ts';
import type { Rumble } from '../../../kit/devices/gamepads.ts';
import { isTilted } from '../../../kit/devices/pad-layout.ts';
import type { ControlScheme } from '../../../kit/game-view.ts';
import { FIRE, JUMP } from '../sim/buttons.ts';
import { nearestTarget } from '../sim/enemy-search.ts';
import type { EventType } from '../sim/events.ts';
import type { State } from '../sim/state.ts';
import { firesItself } from './auto-fire.ts';

export type Action =
  | 'left'
  | 'right'
  | 'jump'
  | 'drop'
  | 'fire'
  | 'fireNearest'
  | `pick${1 | 2 | 3}`
  | 'reroll'
  | 'banish'
  | 'skip';

/** How far up or down a stick goes before it jumps or drops, so that running does neither. */
const STICK_JUMP = 0.5;
const STICK_DROP = 0.75;
/** A stick on a diagonal still runs at full speed. */
const STICK_GAIN = 1.5;

/** A mouse that has lain still for this long is not aiming auto-fire's shots. */
const POINTER_REST_TICKS = seconds(1.5);

const RUMBLES: Partial<Record<EventType, number>> = {
  hurt: 0.7,
  shieldBroke: 0.4,
  died: 1,
  bossEnraged: 0.6,
};

interface Intent {
  readonly moveX: number;
  readonly fires: boolean;
}

function aimOf(controls: Controls<Action>, state: State, { moveX, fires }: Intent): number {
  const { player, enemies, ascent } = state;
  const toward = ({ x, y }: Point): number => atan2(y - player.y, x - player.x);
  const stick = controls.stick('aim');
  if (isTilted(stick)) return atan2(stick.y, stick.x);
  // Worked out every tick, so that the aim follows a still mouse as the porcupine moves.
  if (controls.pointer) return toward(controls.pointer);
  // Lifting the thumb that aims is what looses a drawn shot, which must still fly where it was aimed.
  if (!fires && ascent && ascent.stance.draw > 0) return player.aim;

  const target = nearestTarget(enemies, player, Infinity);
  if (target) return toward(target);
  return ascent?.hero.rolling && moveX !== 0 ? atan2(0, moveX) : player.aim;
}

function readInputs(controls: Controls<Action>, state: State, autoFire: boolean): Input[] {
  const isMouseLeft =
    autoFire && controls.pointerRestTicks > POINTER_REST_TICKS && !controls.isOn('fire');
  if (isMouseLeft || controls.isOn('fireNearest')) controls.forgetPointer();
  const move = controls.stick('move');
  const jumps = controls.isOn('jump') || controls.touchSticks.move.y < -STICK_JUMP;
  const fires =
    controls.isOn('fire') || controls.isOn('fireNearest') || (autoFire && firesItself(state));
  const moveX = controls.axis('left', 'right') || clamp(move.x * STICK_GAIN, -1, 1);
  return [
    {
      moveX,
      moveY: controls.isOn('drop') || move.y > STICK_DROP ? 1 : 0,
      aim: aimOf(controls, state, { moveX, fires }),
      buttons: (jumps ? JUMP : 0) | (fires ? FIRE : 0),
    },
  ];
}

function attackName({ ascent }: State): string {
  if (ascent?.hero.rolling) return 'Roll';
  return ascent?.hero.charging ? 'Draw' : 'Shoot';
}

export const CONTROLS: ControlScheme<State, Action> = {
  actions: {
    left: { label: 'Left', keys: ['KeyA', 'ArrowLeft'], pad: ['left'] },
    right: { label: 'Right', keys: ['KeyD', 'ArrowRight'], pad: ['right'] },
    jump: { label: 'Jump', keys: ['Space', 'KeyW', 'ArrowUp'], pad: ['A', 'LB', 'LT', 'up'] },
    drop: { label: 'Drop through', keys: ['KeyS', 'ArrowDown'], pad: ['down'] },
    fire: {
      label: 'Shoot at the pointer',
      padLabel: 'Shoot',
      keys: [LEFT_MOUSE],
      pad: ['RT', 'RB', 'X'],
    },
    fireNearest: { label: 'Shoot at the nearest foe', keys: ['KeyJ', 'KeyX'] },
    pick1: { label: 'First card', keys: ['Digit1', 'Numpad1'], isShortcut: true },
    pick2: { label: 'Second card', keys: ['Digit2', 'Numpad2'], isShortcut: true },
    pick3: { label: 'Third card', keys: ['Digit3', 'Numpad3'], isShortcut: true },
    reroll: { label: 'Reroll (Ascent)', keys: ['Digit4', 'Numpad4'], isShortcut: true },
    banish: { label: 'Banish (Ascent)', keys: ['Digit5', 'Numpad5'], isShortcut: true },
    skip: { label: 'Skip (Ascent)', keys: ['Digit6', 'Numpad6'], isShortcut: true },
  },
  stickHelp: {
    'Move and drop through': 'Left stick',
    'Aim (or leave it to the game)': 'Right stick',
  },
  touchHelp: {
    Move: 'Left thumb',
    'Jump, drop through': 'Push it up, down',
    'Shoot at the nearest foe': 'Hold the right thumb',
    Aim: 'Push it',
  },
  assistHelp: {
    tough: 'Every blow does half its damage.',
    autoFire:
      'Shoots in bursts at a near foe, or where you move the mouse, and stops short of naked unless a card rewards that.',
  },
  touchLayout: (state: State) => [
    { kind: 'stick', label: 'Move', stick: 'move' },
    { kind: 'stick', label: attackName(state), stick: 'aim', action: 'fire' },
  ],
  readInputs,
  rumbles: ({ events }: State): Rumble[] =>
    events.flatMap(({ type }) => (RUMBLES[type] ? { strength: RUMBLES[type] } : [])),
};
