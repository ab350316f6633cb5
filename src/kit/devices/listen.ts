import type { Point } from '../../engine/collision.ts';
import { type Controls, LEFT_MOUSE } from './controls.ts';
import { isForGame } from './keys.ts';

export interface ListenOptions {
  /** While this holds, bound keys do not scroll the page or press buttons. */
  isPlaying(): boolean;
  toWorld(clientX: number, clientY: number): Point;
  /** The player switched to another window or tab. */
  onLeave(): void;
  readonly signal: AbortSignal;
}

/** Feeds keyboard and mouse to `controls`. It listens on the window, so the aim can pass any edge. */
export function listenToDevices(controls: Controls, options: ListenOptions): void {
  const { signal } = options;

  function onKeyDown(event: KeyboardEvent): void {
    if (isForGame(event) && controls.press(event.code) && options.isPlaying())
      event.preventDefault();
  }

  function onPointerMove(event: PointerEvent): void {
    controls.pointer = options.toWorld(event.clientX, event.clientY);
    // A release outside the window, or under another button, sends no event of its own.
    if ((event.buttons & 1) === 0) controls.release(LEFT_MOUSE);
  }

  function onPointerDown(event: PointerEvent): void {
    onPointerMove(event);
    const isOnButton = event.target instanceof Element && event.target.closest('button, a');
    if (event.button === 0 && !isOnButton) controls.press(LEFT_MOUSE);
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
  addEventListener('pointermove', onPointerMove, { signal });
  addEventListener('pointerdown', onPointerDown, { signal });
  addEventListener('pointerup', () => controls.release(LEFT_MOUSE), { signal });
  addEventListener('pointercancel', () => controls.release(LEFT_MOUSE), { signal });
  addEventListener('contextmenu', onContextMenu, { signal });
  addEventListener('blur', leave, { signal });
  addEventListener('pagehide', leave, { signal });
  document.addEventListener('visibilitychange', () => document.hidden && leave(), { signal });
}
