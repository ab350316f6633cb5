import { expect, test } from 'vitest';
import { withTables } from './doc-tables.ts';

test('a stale table is written anew, and the rest is left', () => {
  const page = 'Before\n\n<!-- table: lives -->\n\n| Lives |\n| - |\n| 3 |\n\n| Other |\n';
  expect(withTables(page, { lives: [['Lives'], [5]] })).toBe(
    'Before\n\n<!-- table: lives -->\n\n| Lives |\n| ----- |\n| 5     |\n\n| Other |\n',
  );
});
