/** Links as chat programs pass them on. */

/** Markup and punctuation, which a chat program may take off the end of a link. */
const LOST_ENDINGS = ['_', '-', '__'];

/** A link's last part, without the full stop, bracket or escaped quote of the sentence around it. */
export function withoutPunctuation(part: string): string {
  return part.replace(/[^\w-].*/s, '');
}

/**
 * Reads base64url from the end of a link. `decode` must throw unless a checksum matches, since it
 * is also given guesses. If none is right, its first error stands.
 */
export function readMended<Value>(part: string, decode: (data: string) => Value): Value {
  const data = withoutPunctuation(part);
  const guesses = [data, ...LOST_ENDINGS.map((ending) => data + ending), data.slice(0, -1)];
  const errors: unknown[] = [];
  for (const guess of guesses) {
    try {
      return decode(guess);
    } catch (error) {
      errors.push(error);
    }
  }
  throw errors[0];
}
