/** A pause that puts what follows it in another frame. */
export const FRAME_MS = 17;

/** With no time given, it only lets other tasks run. */
export function pause(ms = 0): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, ms));
}
