import { readLevel } from '../../games/teddyball/level/read.ts';
import { writeLevel } from '../../games/teddyball/level/write.ts';
import { ownName } from '../data/profile.ts';

/** A level with nothing in it, signed with the player's name if they have one. */
export function blankText(): string {
  return writeLevel({ ...readLevel('').level, author: ownName() ?? '' });
}
