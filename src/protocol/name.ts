import { InputError, quote } from '../engine/input-error.ts';

export const SHORTEST_NAME = 3;
export const LONGEST_NAME = 20;

/** Marks are allowed after a letter, since many scripts write their vowels with them. */
const STRAY = /[^\p{L}\p{M}\p{Nd} ]|(?:^| )\p{M}|\p{Default_Ignorable_Code_Point}/u;

/** A player's name as it is kept. Throws an `InputError` that says what is wrong with a bad one. */
export function cleanName(typed: string): string {
  // Some keyboards type a wide space, and some an accent apart from its letter.
  const name = typed
    .trim()
    .normalize('NFC')
    .replace(/\p{Zs}/gu, ' ');
  const { length } = [...name];
  if (length < SHORTEST_NAME || length > LONGEST_NAME) {
    throw new InputError(
      `a name has ${SHORTEST_NAME} to ${LONGEST_NAME} characters, and this one has ${length}`,
    );
  }
  const stray = STRAY.exec(name)?.[0];
  if (stray) {
    throw new InputError(`a name has only letters, digits and spaces, and not ${quote(stray)}`);
  }
  return name;
}
