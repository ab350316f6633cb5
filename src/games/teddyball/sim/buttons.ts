/** Serves a ball that is on the paddle. */
export const SERVE = 1;

/** Rush's answers: one for each way of a fork or card of an offer, from the left, and two more. */
export const PICK: readonly number[] = [0b0000_0010, 0b0000_0100, 0b0000_1000, 0b0001_0000];
export const REROLL = 0b0010_0000;
export const SKIP = 0b0100_0000;
