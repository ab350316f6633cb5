import { InputError } from '../../../engine/input-error.ts';
import { findGame } from '../../../games/index.ts';
import type { Subject } from '../subject.ts';
import { JOUST } from './joust.ts';
import { QUILLSTORM } from './quillstorm.ts';
import { TEDDYBALL } from './teddyball.ts';

const SUBJECTS: readonly Subject[] = [QUILLSTORM, JOUST, TEDDYBALL];

export function findSubject(id: string): Subject {
  const game = findGame(id);
  const subject = SUBJECTS.find((candidate) => candidate.game === game);
  if (subject) return subject;
  throw new InputError(`the lab cannot measure ${id}`);
}
