import { InputError, quote } from '../engine/input-error.ts';

const SHORTEST_NAME = 3;
const SHORTEST_EAST_ASIAN_NAME = 2;
const LONGEST_NAME = 20;
const MOST_MARKS = 3;

function anyOf(scripts: string): string {
  const properties = scripts.split(' ').map((script) => `\\p{Script_Extensions=${script}}`);
  return `[${properties.join('')}]`;
}

function letterOf(scripts: string): string {
  return `(?:(?=\\p{L})${anyOf(scripts)})`;
}

const EAST_ASIAN = letterOf('Han Hangul Hiragana Katakana');
/** Arabic and its kin, and the scripts of South and South-East Asia, by their four-letter codes. */
const JOINING = letterOf(
  'Arab Syrc Nkoo Deva Beng Guru Gujr Orya Taml Telu Knda Mlym Sinh Mymr Khmr',
);
const JOINER = '[\\u200c\\u200d]';

/** The joiners and dots that a script spells with, each where that script puts it. */
const SPELLING = new RegExp(
  [
    `(?<=${JOINING})${JOINER}(?=${JOINING}|\\p{M})`,
    `(?<=${JOINING}\\p{M}+)${JOINER}`,
    `(?<=${EAST_ASIAN})[・･·‧](?=${EAST_ASIAN})`,
    '(?<=[lL])·(?=[lL])',
    `(?<=${letterOf('Tibetan')}\\p{M}*)་`,
  ].join('|'),
  'gu',
);
const ALL_EAST_ASIAN = new RegExp(`^${EAST_ASIAN}+$`, 'u');
const JOINERS = new RegExp(JOINER, 'gu');

/** Marks are allowed after a letter, since many scripts write their vowels with them. */
const STRAY = /[^\p{L}\p{M}\p{Nd} ]|(?<=^| )\p{M}|\p{Default_Ignorable_Code_Point}/u;
/** The last is the blank of Braille. */
const INVISIBLE = /[\p{C}\p{Z}\p{Default_Ignorable_Code_Point}\u2800]/u;
const MARKS = /\p{M}/gu;

function countMarks(text: string): number {
  return text.match(MARKS)?.length ?? 0;
}

function checkLength(name: string): void {
  const seen = name.replace(JOINERS, '');
  const { length } = [...seen];
  const shortest = ALL_EAST_ASIAN.test(seen) ? SHORTEST_EAST_ASIAN_NAME : SHORTEST_NAME;
  // A vowel that is written as a mark helps a short name, and is not held against a long one.
  const letters = length - countMarks(seen);
  if (length >= shortest && letters <= LONGEST_NAME) return;
  const count = length < shortest ? length : letters;
  throw new InputError(
    `a name has ${shortest} to ${LONGEST_NAME} characters, and this one has ${count}`,
  );
}

function describe(stray: string): string {
  const code = stray.codePointAt(0)?.toString(16).toUpperCase().padStart(4, '0');
  if (INVISIBLE.test(stray)) return `an invisible character (U+${code})`;
  return countMarks(stray) > 0 ? `a mark with no letter (U+${code})` : quote(stray);
}

function checkLetters(letters: string): void {
  const stray = STRAY.exec(letters)?.[0];
  if (stray) {
    throw new InputError(`a name has only letters, digits and spaces, and not ${describe(stray)}`);
  }
  for (const [, letter = '', marks = ''] of letters.matchAll(/(\P{M})(\p{M}*)/gu)) {
    // The accent of "é" counts too.
    if (countMarks(letter.normalize('NFD') + marks) > MOST_MARKS) {
      throw new InputError(`a letter of a name carries ${MOST_MARKS} marks at most`);
    }
  }
}

/** A player's name as it is kept. Throws an `InputError` that says what is wrong with a bad one. */
export function cleanName(typed: string): string {
  // Some keyboards type a wide space, and some an accent apart from its letter.
  const name = typed
    .trim()
    .normalize('NFC')
    .replace(/\p{Zs}/gu, ' ');
  checkLength(name);
  checkLetters(name.replace(SPELLING, ''));
  return name;
}
