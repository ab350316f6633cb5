import { useLayoutEffect, useState } from 'preact/hooks';
import type { PadPress } from '../devices/gamepads.ts';

/** However long the clicking goes on, the guard ends after this many times its length. */
const MOST_EXTENSIONS = 5;

/** True from the component's first showing until there has been no click or press for `quietMs`. */
export function useGuard(quietMs: number): boolean {
  const [guarded, setGuarded] = useState(quietMs > 0);

  useLayoutEffect(() => {
    if (!guarded) return;
    const lift = (): void => setGuarded(false);
    const latest = setTimeout(lift, quietMs * MOST_EXTENSIONS);
    let quiet = setTimeout(lift, quietMs);
    function extend(): void {
      clearTimeout(quiet);
      quiet = setTimeout(lift, quietMs);
    }
    function extendForButton({ detail }: CustomEvent<PadPress>): void {
      if (detail.button === 'A' || detail.button === 'B') extend();
    }

    addEventListener('pointerdown', extend);
    addEventListener('padpress', extendForButton);
    return (): void => {
      clearTimeout(latest);
      clearTimeout(quiet);
      removeEventListener('pointerdown', extend);
      removeEventListener('padpress', extendForButton);
    };
  }, [guarded, quietMs]);

  return guarded;
}
