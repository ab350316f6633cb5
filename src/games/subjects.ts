import { InputError } from '../engine/input-error.ts';
import type { Subject } from '../engine/subject/subject.ts';
import { findGame } from './games.ts';
import { JOUST } from './joust/subject.ts';
import { QUILLSTORM } from './quillstorm/subject.ts';
import { TEDDYBALL } from './teddyball/subject.ts';

/** What the lab measures in each game. */
const SUBJECTS: readonly Subject[] = [QUILLSTORM, JOUST, TEDDYBALL];

export function findSubject(id: string): Subject {
  const game = findGame(id);
  const subject = SUBJECTS.find((candidate) => candidate.game === game);
  if (subject) return subject;
  throw new InputError(`the lab cannot measure ${id}`);
}
