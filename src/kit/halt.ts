import { type Signal, signal } from '@preact/signals';

/** Why the screen cannot go on, if it cannot. The app then shows that in its place. */
export const halted: Signal<{ readonly cause: unknown } | undefined> = signal(undefined);

export function halt(cause: unknown): void {
  if (!halted.peek()) halted.value = { cause };
}
