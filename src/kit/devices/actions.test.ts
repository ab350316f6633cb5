import { expect, test } from 'vitest';
import { asPadActions, canTake, clashesOf, rebind, withRebindings } from './actions.ts';

const ACTIONS = {
  left: { label: 'Left', keys: ['KeyA', 'ArrowLeft'], scheme: 'one' },
  jump: { label: 'Jump', keys: ['Space'], scheme: 'one' },
  otherLeft: { label: 'P1 left', keys: ['KeyA'], scheme: 'two' },
  mute: { label: 'Mute', keys: ['KeyM'], isShortcut: true },
};

test('a free key takes its slot, or is added after the last', () => {
  expect(rebind(ACTIONS, 'left', 0, 'KeyQ')).toEqual({ left: ['KeyQ', 'ArrowLeft'] });
  expect(rebind(ACTIONS, 'jump', 1, 'KeyQ')).toEqual({ jump: ['Space', 'KeyQ'] });
  expect(rebind(ACTIONS, 'left', 0, 'ArrowLeft')).toEqual({ left: ['ArrowLeft'] });
});

test('only actions that are in play together clash', () => {
  expect(clashesOf(ACTIONS, 'jump', 'KeyA')).toEqual(['left']);
  expect(clashesOf(ACTIONS, 'otherLeft', 'Space')).toEqual([]);
  expect(clashesOf(ACTIONS, 'mute', 'KeyA')).toEqual(['left', 'otherLeft']);
});

test('a key that is moved leaves its old action', () => {
  expect(rebind(ACTIONS, 'jump', 1, 'KeyA')).toEqual({
    jump: ['Space', 'KeyA'],
    left: ['ArrowLeft'],
  });
});

test('no action is left without a key: the two swap, or the change is refused', () => {
  expect(rebind(ACTIONS, 'left', 1, 'Space')).toEqual({
    left: ['KeyA', 'Space'],
    jump: ['ArrowLeft'],
  });
  expect(rebind(ACTIONS, 'left', 2, 'Space')).toBeUndefined();
  // Mute could have neither Space, nor an A that another action still has.
  expect(rebind(ACTIONS, 'jump', 0, 'KeyM')).toBeUndefined();
  expect(rebind(ACTIONS, 'left', 0, 'KeyM')).toBeUndefined();
});

test('the keys of the menus and the browser are kept', () => {
  for (const code of ['Escape', 'Enter', 'ControlLeft', 'F5', '']) {
    expect(canTake(ACTIONS.jump, code), code).toBe(false);
  }
  expect(canTake(ACTIONS.jump, 'ArrowUp')).toBe(true);
  expect(canTake(ACTIONS.mute, 'ArrowUp')).toBe(false);
});

test('gamepad buttons are rebound like keys, and each seat has its own', () => {
  const actions = {
    first: { keys: ['KeyW'], pad: ['A'], scheme: 'two', seat: 0 },
    second: { keys: ['KeyI'], pad: ['A', 'X'], scheme: 'two', seat: 1 },
    pause: { keys: ['KeyP'], pad: ['Start'], isShortcut: true },
  };
  const onPad = asPadActions(actions);
  expect(withRebindings(actions, rebind(onPad, 'first pad', 0, 'X'))).toMatchObject({
    first: { keys: ['KeyW'], pad: ['X'] },
    second: { pad: ['A', 'X'] },
  });
  expect(['A', 'down', 'Back'].map((it) => canTake(onPad['pause pad'], it))).toEqual([
    false,
    false,
    true,
  ]);
});

test('stored keys of an action that is gone are ignored', () => {
  const bound = withRebindings(ACTIONS, { jump: ['KeyK'], gone: ['KeyG'] });
  expect(Object.values(bound).map(({ keys }) => keys[0])).toEqual(['KeyA', 'KeyK', 'KeyA', 'KeyM']);
});

test('a new action leaves to the player the keys and buttons that they already use', () => {
  const actions = {
    ...ACTIONS,
    duck: { label: 'Duck', keys: ['KeyS', 'ArrowDown'], pad: ['LT', 'X'], scheme: 'one' },
  };
  const stored = { jump: ['KeyS', 'Space'], 'jump pad': ['LT'], otherLeft: ['ArrowDown'] };
  expect(withRebindings(actions, stored)).toMatchObject({
    jump: { keys: ['KeyS', 'Space'], pad: ['LT'] },
    duck: { keys: ['ArrowDown'], pad: ['X'] },
  });
  expect(withRebindings(actions, { mute: ['KeyS'], jump: ['ArrowDown'] }).duck.keys).toEqual([]);
});
