/** Serves a ball that is on the paddle. */
export const SERVE = 1;
