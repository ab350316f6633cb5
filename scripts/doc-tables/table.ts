import { markdownTable } from 'markdown-table';

/** Its first row is the heading. */
export type Table = readonly (readonly (string | number)[])[];

/** The tables of one page, by the names in its `<!-- table: NAME -->` comments. */
export type Tables = Readonly<Record<string, Table>>;

const MARKED_TABLE = /<!-- table: (.+) -->\n\n(?:\|.*\n)*/g;

/** The page, with the table beneath each comment written anew. */
export function withTables(page: string, tables: Tables): string {
  return page.replace(MARKED_TABLE, (_, name: string) => {
    const table = tables[name];
    if (!table) throw new Error(`There is no table named "${name}"`);
    return `<!-- table: ${name} -->\n\n${markdownTable(table.map((row) => row.map(String)))}\n`;
  });
}
