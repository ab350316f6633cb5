import { readLevel } from '../level/read.ts';
import { writeLevel } from '../level/write.ts';

/** A level with nothing in it, but its author. */
export function blankText(author: string): string {
  return writeLevel({ ...readLevel('').level, author });
}
