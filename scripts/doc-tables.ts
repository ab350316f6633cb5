import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { markdownTable } from 'markdown-table';

/** Its first row is the heading. */
export type Table = readonly (readonly (string | number)[])[];

/** The tables of one page, by the names in its `<!-- table: NAME -->` comments. */
export type Tables = Readonly<Record<string, Table>>;

const MARKED_TABLE = /<!-- table: (.+) -->\n\n(?:\|.*\n)*/g;

/** The page, with the table beneath each comment written anew. */
export function withTables(page: string, tables: Tables): string {
  const unplaced = Object.keys(tables).find((name) => !page.includes(`<!-- table: ${name} -->`));
  if (unplaced) throw new Error(`The page has no place for the table "${unplaced}"`);
  return page.replace(MARKED_TABLE, (_, name: string) => {
    const table = tables[name];
    if (!table) throw new Error(`There is no table named "${name}"`);
    return `<!-- table: ${name} -->\n\n${markdownTable(table.map((row) => row.map(String)))}\n`;
  });
}

/** What a page of the manual should be. Each game's `manual.test.ts` holds the file to it. */
export function pageWithTables(name: string, tables: Tables): { path: string; page: string } {
  const path = resolve('docs', name);
  return { path, page: withTables(readFileSync(path, 'utf8'), tables) };
}
