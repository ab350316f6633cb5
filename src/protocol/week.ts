export const DAY_MS: number = 24 * 60 * 60 * 1000;
const WEEK_MS = 7 * DAY_MS;
/** The clock's zero was a Thursday. */
const FIRST_MONDAY_MS = 4 * DAY_MS;

/** The number of the week that a time is in. Weeks turn on Monday at 00:00 UTC. */
export function weekOf(epochMs: number): number {
  return Math.floor((epochMs - FIRST_MONDAY_MS) / WEEK_MS);
}

/** When the week that a time is in turns. */
export function endOfWeek(epochMs: number): number {
  return FIRST_MONDAY_MS + (weekOf(epochMs) + 1) * WEEK_MS;
}
