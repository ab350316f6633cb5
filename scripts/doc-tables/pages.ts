import { JOUST_TABLES } from './joust.ts';
import { QUILLSTORM_TABLES } from './quillstorm.ts';
import type { Tables } from './table.ts';
import { TEDDYBALL_TABLES } from './teddyball.ts';

/** The pages of the manual that have tables made from the rules. */
export const PAGES: Readonly<Record<string, Tables>> = {
  'docs/quillstorm.md': QUILLSTORM_TABLES,
  'docs/joust.md': JOUST_TABLES,
  'docs/teddyball.md': TEDDYBALL_TABLES,
};
