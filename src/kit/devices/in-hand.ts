import { effect, type Signal, signal } from '@preact/signals';

/** The mouse counts as part of the keyboard. */
export type Device = 'keyboard' | 'gamepad' | 'touch';

/** The device that was used last, which prompts are written for. */
export const device: Signal<Device> = signal('keyboard');

/** Keeps `device` up to date, and tells the style sheets. Gamepads report themselves. */
export function followDevices(): void {
  if (matchMedia('(pointer: coarse)').matches) device.value = 'touch';
  effect(() => {
    document.documentElement.dataset.device = device.value;
  });

  function onPointer({ pointerType, type, movementX, movementY }: PointerEvent): void {
    // A mouse at rest is reported as moving whenever the page changes beneath it.
    if (type === 'pointermove' && !movementX && !movementY) return;
    // A pen is a finger on a touch screen, and a mouse on a desk.
    const isFinger =
      pointerType === 'touch' || (pointerType === 'pen' && device.peek() === 'touch');
    device.value = isFinger ? 'touch' : 'keyboard';
  }

  function onKeyDown({ isTrusted, target }: KeyboardEvent): void {
    // A phone's own keyboard types into text boxes, and a gamepad sends made-up keys to menus.
    const isOnScreen = device.peek() === 'touch' && target instanceof HTMLInputElement;
    if (isTrusted && !isOnScreen) device.value = 'keyboard';
  }

  addEventListener('pointerdown', onPointer, { capture: true });
  addEventListener('pointermove', onPointer, { capture: true });
  addEventListener('keydown', onKeyDown, { capture: true });
}
