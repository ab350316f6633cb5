import { useLayoutEffect, useRef } from 'preact/hooks';
import { isForGame } from '../devices/keys.ts';
import { topModal } from './top-modal.ts';

/** Handlers by a key's place (`KeyM`) or letter (`m`), or by a gamepad's button (`PadStart`). One that is undefined leaves its key to the browser. */
export type Shortcuts = Readonly<Record<string, (() => void) | undefined>>;

/** Space presses the button that has the focus, and Shift+Tab reaches every control. */
function isForFocus({ code, shiftKey }: KeyboardEvent): boolean {
  if (code === 'Tab') return shiftKey;
  return code === 'Space' && document.activeElement instanceof HTMLButtonElement;
}

/**
 * Listens while the component is shown and no modal dialog is open. A held key acts once, and only
 * in one component.
 */
export function useShortcuts(shortcuts: Shortcuts): void {
  const latest = useRef(shortcuts);
  latest.current = shortcuts;

  useLayoutEffect(() => {
    function onKeyDown(event: KeyboardEvent): void {
      const handler = latest.current[event.code] ?? latest.current[event.key];
      // Escape types nothing, so it also works from a text box.
      const isFree = isForGame(event) || (event.code === 'Escape' && !event.isComposing);
      if (!handler || event.defaultPrevented || !isFree || topModal.peek()) return;
      if (isForFocus(event)) return;
      event.preventDefault();
      if (!event.repeat) handler();
    }
    // On the document, to come before the game's own controls on the window.
    document.addEventListener('keydown', onKeyDown);
    return (): void => document.removeEventListener('keydown', onKeyDown);
  }, []);
}
