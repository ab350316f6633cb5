/** Writes the manual's tables anew from the rules. */
import { readFileSync, writeFileSync } from 'node:fs';
import { PAGES } from './pages.ts';
import { withTables } from './table.ts';

for (const [path, tables] of Object.entries(PAGES)) {
  writeFileSync(path, withTables(readFileSync(path, 'utf8'), tables));
}
