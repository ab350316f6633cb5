/** Emulated fingers and gamepads. */
import { expect } from '@playwright/test';
import { readInput } from '../../src/engine/input.ts';
import { expectPhase, tickOf } from './arcade.ts';
import { savedReplay } from './stored.ts';

export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };
export const PHONE_SIDEWAYS = { ...PHONE, viewport: { width: 844, height: 390 } };

/** Runs in the page: keeps the places of the fingers that it knows of. */
function watchFingers() {
  window.fingers = new Map();
  const place = ({ pointerType, pointerId, clientX, clientY }) => {
    if (pointerType === 'touch') window.fingers.set(pointerId, { x: clientX, y: clientY });
  };
  addEventListener('pointerdown', place, { capture: true });
  addEventListener('pointermove', place, { capture: true });
  addEventListener('pointerup', ({ pointerId }) => window.fingers.delete(pointerId), {
    capture: true,
  });
}

/** Runs in the page. */
function hasFingersAt(places) {
  const known = [...window.fingers.values()];
  const isKnown = ({ x, y }) => known.some((it) => Math.hypot(it.x - x, it.y - y) < 1);
  return known.length === places.length && places.every(isKnown);
}

/** Real touch events, for any number of fingers at once. */
export async function fingersOn(page) {
  const devTools = await page.context().newCDPSession(page);
  await page.evaluate(watchFingers);
  const down = new Map();

  /** Chromium answers at once, but holds a move back from the page until its next real frame. */
  async function send(type, touchPoints) {
    await devTools.send('Input.dispatchTouchEvent', { type, touchPoints });
    await page.waitForFunction(hasFingersAt, [...down.values()], { polling: 4 });
  }

  async function put(id, x, y) {
    const type = down.has(id) ? 'touchMove' : 'touchStart';
    down.set(id, { id, x, y });
    await send(type, [...down.values()]);
  }

  async function lift(id) {
    const finger = down.get(id);
    down.delete(id);
    await send('touchEnd', [finger]);
  }

  return { put, lift };
}

const BUTTONS = 'A B X Y LB RB LT RT Back Start LS RS up down left right'.split(' ');

/** From now on, the gamepads of this context's pages are those that `plugIn` makes. */
export function allowPads(context) {
  return context.addInitScript(() => {
    window.pads = [];
    window.rumbles = [];
    window.padPolls = 0;
    navigator.getGamepads = () => {
      window.padPolls++;
      return window.pads;
    };
  });
}

export async function plugIn(page, index = 0) {
  /** Returns once the page has looked at the pad again. */
  async function change(edit, detail) {
    await page.evaluate(edit, { index, ...detail });
    await page.evaluate(async () => {
      const seen = window.padPolls;
      while (window.padPolls === seen) await new Promise((resolve) => setTimeout(resolve, 4));
    });
  }

  await change(({ index }) => {
    window.pads[index] = {
      index,
      connected: true,
      mapping: 'standard',
      axes: [0, 0, 0, 0],
      buttons: Array.from({ length: 17 }, () => ({ pressed: false })),
      vibrationActuator: { playEffect: async () => window.rumbles.push(index) },
    };
    dispatchEvent(new Event('gamepadconnected'));
  });

  const hold = (name, pressed = true) =>
    change(
      ({ index, button, pressed }) => {
        window.pads[index].buttons[button] = { pressed };
      },
      { button: BUTTONS.indexOf(name), pressed },
    );

  /** Let go at the page's next look, so that a slow machine does not see a long hold. */
  function press(name) {
    return change(
      async ({ index, button }) => {
        const { buttons } = window.pads[index];
        const seen = window.padPolls;
        buttons[button] = { pressed: true };
        while (window.padPolls === seen) await new Promise((resolve) => setTimeout(resolve, 4));
        buttons[button] = { pressed: false };
      },
      { button: BUTTONS.indexOf(name) },
    );
  }

  return {
    hold,
    press,
    release: (name) => hold(name, false),
    tilt: (...axes) =>
      change(({ index, axes }) => Object.assign(window.pads[index], { axes }), { axes }),
    unplug: () => change(({ index }) => window.pads.splice(index, 1, null)),

    /** Walks the focus to a control, and presses it. */
    async choose(control, way = 'right') {
      await expect(control).toBeVisible();
      for (let steps = 0; !(await control.evaluate((it) => it.matches(':focus'))); steps++) {
        expect(steps, 'steps to reach the control').toBeLessThan(50);
        await press(way);
      }
      await press('A');
    },
  };
}

/** Of a paused run, from its save: for each tick, each player's input. */
export async function pausedInputs(page, game) {
  await expectPhase(page, 'paused');
  const ticks = await tickOf(page);
  await expect.poll(async () => (await savedReplay(page, game))?.ticks).toBe(ticks);
  const { setup, inputs } = await savedReplay(page, game);
  const { players } = setup.options;
  const tape = new DataView(Uint8Array.from(inputs).buffer);
  return Array.from({ length: ticks }, (_, tick) =>
    Array.from({ length: players }, (_, player) => readInput(tape, (tick * players + player) * 5)),
  );
}
