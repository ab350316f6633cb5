import { expect, test } from 'vitest';
import { standardiserFor } from './odd-pads.ts';
import { readPad } from './pad-layout.ts';

const STILL = { x: 0, y: 0 };

function plugIn(axes, buttons = []) {
  const standardise = standardiserFor({ mapping: '', axes, buttons });
  return (now = axes, pressed = buttons) => {
    const state = readPad(standardise({ axes: now, buttons: pressed }));
    return { ...state, held: [...state.held] };
  };
}

test.each([[[0, 1, 1, 0]], [[0, 0, -1, 0, 0, -1, 0, 0]], [[0, 0, 3.28]]])(
  'a device whose axes rest at %j does nothing',
  (axes) => expect(plugIn(axes)()).toEqual({ move: STILL, aim: STILL, held: [] }),
);

test('sticks, triggers and a D-pad are found among eight axes', () => {
  const read = plugIn([0, 0, -1, 0, 0, -1, 0, 0]);
  expect(read([1, 0, -1, 0, -1, 1, 0, 1])).toEqual({
    move: { x: 1, y: 0 },
    aim: { x: 0, y: -1 },
    held: ['RT', 'down', 'stickRight'],
  });
});

test('a stick that was pushed when first seen works once it has rested, and a pedal never steers', () => {
  const stick = plugIn([-1, 0]);
  for (let reads = 0; reads < 200; reads++) stick([0, 0]);
  expect(stick([-1, 0]).held).toEqual(['stickLeft']);

  const pedal = plugIn([0, 1]);
  expect([0, -1, 0, 1].map((value) => pedal([0, value]).held)).toEqual([[], ['LT'], [], []]);
});

test('a switch that is left on is no direction until it has been off', () => {
  const on = Array.from({ length: 14 }, (_, index) => ({ pressed: index === 13 }));
  const read = plugIn([], on);
  expect([on, [], on].map((buttons) => read([], buttons).held)).toEqual([[], [], ['down']]);
});
