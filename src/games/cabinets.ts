import type { Cabinet } from '../kit/cabinet.ts';
import { cabinet as joust } from './joust/cabinet.ts';
import { cabinet as quillstorm } from './quillstorm/cabinet.ts';
import { cabinet as teddyball } from './teddyball/cabinet.ts';

/** Every game as the lobby shows it. */
export const CABINETS: readonly Cabinet[] = [quillstorm, joust, teddyball];

export function findCabinet(id: string): Cabinet | undefined {
  return CABINETS.find((cabinet) => cabinet.id === id);
}
