import { useLayoutEffect, useRef } from 'preact/hooks';
import type { PadPress } from '../../kit/devices/gamepads.ts';
import { device } from '../../kit/devices/in-hand.ts';

/** The key's code or the button's name. `Escape` stands for giving up. */
export type OnCode = (code: string, isDoubleClick?: boolean) => void;

/** Any of a gamepad's buttons may be the answer, so it gives up by waiting. */
export const PAD_PATIENCE_SECONDS = 6;

const WITHOUT_A_PAD = ['Escape', 'Delete', 'Backspace'];

/**
 * While `onCode` is given, it gets every key and the mouse buttons pressed on the waiting slot, or
 * else every button of a gamepad.
 */
export function useCapture(onCode: OnCode | undefined, isForPad: boolean): void {
  const latest = useRef(onCode);
  latest.current = onCode;
  const isCapturing = onCode !== undefined;

  // A key can cause a render on its way here, and would miss a listener that each render replaced.
  useLayoutEffect(() => {
    if (!isCapturing) return;
    const listening = new AbortController();
    const options = { capture: true, signal: listening.signal };
    const giveUp = (): void => latest.current?.('Escape');
    let timer = 0;

    function wait(): void {
      clearTimeout(timer);
      if (isForPad) timer = window.setTimeout(giveUp, PAD_PATIENCE_SECONDS * 1000);
    }

    function onKeyDown(event: KeyboardEvent): void {
      event.preventDefault();
      event.stopPropagation();
      if (event.repeat || !event.isTrusted) return;
      if (!isForPad || WITHOUT_A_PAD.includes(event.code)) latest.current?.(event.code);
    }

    function onClick(event: MouseEvent): void {
      const { target, button, detail } = event;
      const isOnSlot = target instanceof Element && target.closest('[aria-pressed="true"]');
      if (isOnSlot) event.stopPropagation();
      if (!isOnSlot || device.peek() !== 'keyboard' || button > 2) giveUp();
      else if (!isForPad) latest.current?.(`Mouse${button}`, button === 0 && detail > 1);
    }

    function onPadPress(event: CustomEvent<PadPress>): void {
      event.preventDefault();
      if (event.detail.isEcho) return;
      wait();
      latest.current?.(isForPad ? event.detail.button : 'Escape');
    }

    wait();
    addEventListener('keydown', onKeyDown, options);
    addEventListener('click', onClick, options);
    addEventListener('auxclick', onClick, options);
    addEventListener('padpress', onPadPress, options);
    return (): void => {
      clearTimeout(timer);
      listening.abort();
    };
  }, [isCapturing, isForPad]);
}
