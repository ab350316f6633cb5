import { firstHeld, type Input } from '../../../engine/input.ts';

export const JUMP = 0b0000_0001;
export const FIRE = 0b0000_0010;

/** One for each card of an offer or way of a fork, from the left. */
export const PICK: readonly number[] = [0b0000_0100, 0b0000_1000, 0b0001_0000];

/** Ascent's other answers to an offer. `BANISH` goes together with a card's `PICK`. */
export const REROLL = 0b0010_0000;
export const BANISH = 0b0100_0000;
export const SKIP = 0b1000_0000;

/** −1 if none is picked. */
export function pickedPlace(input: Input): number {
  return firstHeld(input, PICK);
}
