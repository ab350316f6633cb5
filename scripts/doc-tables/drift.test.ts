import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { PAGES } from './pages.ts';
import { withTables } from './table.ts';

test.each(Object.entries(PAGES))('%s says what the rules say', (path, tables) => {
  const page = readFileSync(path, 'utf8');
  for (const name of Object.keys(tables)) expect(page).toContain(`<!-- table: ${name} -->`);
  expect(page, 'run `npm run doc-tables`').toBe(withTables(page, tables));
});

test('a stale table is written anew, and the rest is left', () => {
  const page = 'Before\n\n<!-- table: lives -->\n\n| Lives |\n| - |\n| 3 |\n\n| Other |\n';
  expect(withTables(page, { lives: [['Lives'], [5]] })).toBe(
    'Before\n\n<!-- table: lives -->\n\n| Lives |\n| ----- |\n| 5     |\n\n| Other |\n',
  );
});
