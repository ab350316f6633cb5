export const JUMP = 0b00001;
export const FIRE = 0b00010;

/** One for each card of an offer, from the left. */
export const PICK: readonly number[] = [0b00100, 0b01000, 0b10000];
