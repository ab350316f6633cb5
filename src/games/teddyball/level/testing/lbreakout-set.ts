/** Writes small sets in LBreakout2's format. Rows and columns that are left out are empty. */
function gridOf(rows: readonly string[] = []): string[] {
  return Array.from({ length: 18 }, (_, row) => (rows[row] ?? '').padEnd(14, '.'));
}

export function setOf(...levels): string {
  const lines = levels.flatMap(({ author = 'Nobody', name = 'Level', bricks, bonuses }) => [
    'Level:',
    author,
    name,
    'Bricks:',
    ...gridOf(bricks),
    'Bonus:',
    ...gridOf(bonuses),
  ]);
  return `Version: 1.00\n${lines.join('\n')}\n`;
}
