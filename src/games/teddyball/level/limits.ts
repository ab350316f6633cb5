/** What a level may not go past. They bound the time to read, check and play one. */
export const MAX_LEVEL_BYTES: number = 64 * 1024;
/** Of a pack or an LBreakout2 set. */
export const MAX_PACK_BYTES: number = 1024 * 1024;
export const MAX_PACK_LEVELS = 500;
export const MAX_LINK_LENGTH = 16_000;
export const LAST_WORLD = 10;
export const MAX_DIFFICULTY = 100;
export const MAX_COLUMNS = 32;
export const MAX_ROWS = 30;
export const MAX_MOVING_PARTS = 48;
export const MAX_FIELDS = 6;
export const MAX_HITS = 9;
export const LONGEST_PAR_SECONDS = 900;
export const PERIOD_SECONDS = [2, 60] as const;
export const FIELD_RADII = [30, 300] as const;
export const MAX_NAME_LENGTH = 60;
export const MAX_HINT_LENGTH = 120;
/** A file that is no level at all would otherwise have a problem for each character. */
export const MAX_PROBLEMS = 20;
