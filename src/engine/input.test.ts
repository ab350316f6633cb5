import { expect, test } from 'vitest';
import { copyInput, INPUT_BYTES, readInput, writeInput } from './input.ts';

test('a copied input is what reading and writing gives, whatever its bytes', () => {
  const [file, copied, written] = [0, 1, 2].map(() => new Uint8Array(INPUT_BYTES));
  const viewOf = (bytes) => new DataView(bytes.buffer);
  const differing = [];
  for (let word = 0; word <= 0xffff; word++) {
    file.set([word >> 8, word, word >> 8, word, word]);
    copyInput(viewOf(file), viewOf(copied), 0);
    writeInput(viewOf(written), 0, readInput(viewOf(file), 0));
    if (copied.some((byte, index) => byte !== written[index])) differing.push(word);
  }
  expect(differing).toEqual([]);
});
