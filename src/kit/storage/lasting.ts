/** Whether the browser will keep our storage. Unasked, it may clear it when room is short or it lies unused. */
import { hasUnsaved } from './database.ts';

export type Lasting = 'kept' | 'may-go' | 'in-frame' | 'failing';

let hasAsked = false;

/** Firefox puts the question to the player, so this is called between runs and never in one. */
export function askToKeepStorage(): void {
  if (hasAsked) return;
  hasAsked = true;
  // Plain HTTP has no `navigator.storage`.
  navigator.storage?.persist?.().catch(() => false);
}

export async function howLasting(): Promise<Lasting> {
  if (hasUnsaved.peek()) return 'failing';
  if (await navigator.storage?.persisted?.().catch(() => false)) return 'kept';
  return window.top === window ? 'may-go' : 'in-frame';
}
