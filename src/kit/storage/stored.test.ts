import { expect, test } from 'vitest';
import * as z from 'zod/mini';
import { unwrap, wrap } from './stored.ts';

const format = {
  migrations: [(name) => ({ name: name.trim() }), (player) => ({ ...player, stars: 0 })],
  schema: z.object({ name: z.string(), stars: z.int() }),
};

test.each([
  [{ version: 1, value: ' Ada ' }, { value: { name: 'Ada', stars: 0 } }],
  [{ version: 2, value: { name: ' Ada ' } }, { value: { name: ' Ada ', stars: 0 } }],
  [{ version: 3, value: { name: 'Ada', stars: 5 } }, { value: { name: 'Ada', stars: 5 } }],
  [{ version: 4, value: 'anything' }, { trouble: 'newer' }],
  [{ version: 1, value: 7 }, { trouble: 'damaged' }],
  [{ version: 0, value: { name: 'Ada' } }, { trouble: 'damaged' }],
  [{ version: 3, value: { name: 'Ada' } }, { trouble: 'damaged' }],
  ['Ada', { trouble: 'damaged' }],
])('the stored %j opens as %j', (stored, result) => {
  expect(unwrap(format, stored)).toEqual(result);
});

test('a value is written at the version after its last migration', () => {
  expect(wrap(format, { name: 'Ada', stars: 1 }).version).toBe(3);
  expect(wrap({ schema: z.int() }, 1).version).toBe(1);
});
