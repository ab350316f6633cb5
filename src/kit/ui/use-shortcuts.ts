import { useLayoutEffect, useRef } from 'preact/hooks';
import { isForGame } from '../devices/keys.ts';

/** Handlers by a key's place (`KeyM`) or letter (`m`), or by a gamepad's button (`PadStart`). One that is undefined leaves its key to the browser. */
export type Shortcuts = Readonly<Record<string, (() => void) | undefined>>;

/** Listens while the component is shown. A held key acts once, and only in one component. */
export function useShortcuts(shortcuts: Shortcuts): void {
  const latest = useRef(shortcuts);
  latest.current = shortcuts;

  useLayoutEffect(() => {
    function onKeyDown(event: KeyboardEvent): void {
      const handler = latest.current[event.code] ?? latest.current[event.key];
      if (!handler || event.defaultPrevented || !isForGame(event)) return;
      event.preventDefault();
      if (!event.repeat) handler();
    }
    // On the document, to come before the game's own controls on the window.
    document.addEventListener('keydown', onKeyDown);
    return (): void => document.removeEventListener('keydown', onKeyDown);
  }, []);
}
