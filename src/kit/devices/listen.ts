import type { Point } from '../../engine/collision.ts';
import { type Controls, padCode } from './controls.ts';
import { type PadPress, pollPads } from './gamepads.ts';
import { device } from './in-hand.ts';
import { isForGame } from './keys.ts';
import { AT_REST, isTilted } from './pad-layout.ts';

export interface ListenOptions {
  /** While this holds, bound keys do not scroll the page or press buttons. */
  isPlaying(): boolean;
  toWorld(clientX: number, clientY: number): Point;
  /** The player switched to another window or tab, or lost their gamepad or the picture. */
  onLeave(): void;
  readonly signal: AbortSignal;
}

/** The bit of `MouseEvent.buttons` for each `MouseEvent.button`. */
const MOUSE_BITS = [1, 4, 2];

/** Feeds every device but the touch screen to `controls`. It listens on the window, so the aim can pass any edge. */
export function listenToDevices(controls: Controls, options: ListenOptions): void {
  const { signal } = options;

  function onKeyDown(event: KeyboardEvent): void {
    // The made-up keys that steer a menu for a gamepad are not the game's.
    if (device.peek() === 'gamepad' || !isForGame(event)) return;
    if (controls.press(event.code) && options.isPlaying()) event.preventDefault();
  }

  /** A button that goes down or up while another is held is reported as a move. */
  function onPointer(event: PointerEvent): void {
    if (event.pointerType === 'touch') return;
    controls.pointer = options.toWorld(event.clientX, event.clientY);
    const isOnButton = event.target instanceof Element && event.target.closest('button, a');
    for (const [button, bit] of MOUSE_BITS.entries()) {
      if ((event.buttons & bit) === 0) controls.release(`Mouse${button}`);
      else if (event.button === button && !isOnButton) controls.press(`Mouse${button}`);
    }
  }

  function onPadPress(event: CustomEvent<PadPress>): void {
    const { seat, button } = event.detail;
    const isPlaying = options.isPlaying();
    // A direction or a trigger can be held ready in a menu, but the button that closes it is spent.
    if (isPlaying || (button !== 'A' && button !== 'B')) controls.press(padCode(seat, button));
    if (isPlaying && button !== 'Start' && button !== 'Back') event.preventDefault();
  }

  function onPadRelease({ detail }: CustomEvent<PadPress>): void {
    controls.release(padCode(detail.seat, detail.button));
  }

  function onContextMenu(event: MouseEvent): void {
    if (options.isPlaying()) event.preventDefault();
  }

  function leave(): void {
    controls.releaseAll();
    options.onLeave();
  }

  addEventListener('keydown', onKeyDown, { signal });
  addEventListener('keyup', (event) => controls.release(event.code), { signal });
  for (const type of ['pointermove', 'pointerdown', 'pointerup', 'pointercancel'] as const) {
    addEventListener(type, onPointer, { signal });
  }
  document.addEventListener('padpress', onPadPress, { signal });
  document.addEventListener('padrelease', onPadRelease, { signal });
  document.addEventListener('padunplug', options.onLeave, { signal });
  addEventListener('contextmenu', onContextMenu, { signal });
  addEventListener('webglcontextlost', leave, { signal, capture: true });
  // The browser keeps for itself the Escape that ends fullscreen.
  document.addEventListener('fullscreenchange', () => document.fullscreenElement || leave(), {
    signal,
  });
  addEventListener('blur', leave, { signal });
  addEventListener('pagehide', leave, { signal });
  document.addEventListener('visibilitychange', () => document.hidden && leave(), { signal });
}

/** Called before each frame's ticks, so that a press acts on the next of them. */
export function pollDevices(controls: Controls): void {
  const states = pollPads().flatMap((seat) => seat?.state ?? []);
  controls.padSticks = {
    move: states.map(({ move }) => move).find(isTilted) ?? AT_REST,
    aim: states.map(({ aim }) => aim).find(isTilted) ?? AT_REST,
  };
  if (device.peek() !== 'keyboard') controls.forgetPointer();
}
