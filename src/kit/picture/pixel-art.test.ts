import { expect, test } from 'vitest';
import { crispScale, Pixels } from './pixel-art.ts';

const PALETTE = { K: 0x000000, R: 0xff0000 };

function rowsOf(pixels) {
  const letterAt = (x, y) =>
    Object.keys(PALETTE).find((letter) => PALETTE[letter] === pixels.colourAt(x, y)) ?? '.';
  return Array.from({ length: pixels.height }, (_, y) =>
    Array.from({ length: pixels.width }, (_, x) => letterAt(x, y)).join(''),
  );
}

test('a grid may be indented and ragged, and black is not clear', () => {
  expect(rowsOf(Pixels.parse('\n  R.K\n  K\n', PALETTE))).toEqual(['R.K', 'K..']);
});

test('a letter that is not in the palette is named, with its row', () => {
  expect(() => Pixels.parse('RR\nRQ', PALETTE)).toThrow('Row 2 of a grid has "Q"');
});

test('an outline follows the sides and leaves the corners clear', () => {
  expect(rowsOf(Pixels.parse('RR', PALETTE).outlined(PALETTE.K))).toEqual(['.KK.', 'KRRK', '.KK.']);
});

test('a picture laid over another shows it through its gaps, and is cut at its edge', () => {
  const laid = Pixels.parse('KKKK', PALETTE).with(Pixels.parse('R.RR', PALETTE), 1, 0);
  expect(rowsOf(laid)).toEqual(['KRKR']);
});

test('each pixel of art is baked to a whole number of texels, and to five at most', () => {
  expect([0.25, 1, 1.25, 2.25, 3.25].map(crispScale)).toEqual([0.5, 1, 1.5, 2.5, 2.5]);
});
