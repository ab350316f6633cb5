import { useLayoutEffect, useState } from 'preact/hooks';

/** However long the clicking goes on, the guard ends after this many times its length. */
const MOST_EXTENSIONS = 5;

/** True from the component's first showing until there has been no click or tap for `quietMs`. */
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

    addEventListener('pointerdown', extend, true);
    return (): void => {
      clearTimeout(latest);
      clearTimeout(quiet);
      removeEventListener('pointerdown', extend, true);
    };
  }, [guarded, quietMs]);

  return guarded;
}
