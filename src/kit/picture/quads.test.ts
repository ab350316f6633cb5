import { expect, test } from 'vitest';
import { Group, layersOf } from './group.ts';
import { CORNER_WORDS, Quads } from './quads.ts';
import { Stamp } from './stamp.ts';
import { Texture } from './texture.ts';

// 20 by 10 world pixels, held by the middle of its left edge, in the right half of a sheet at twice the size.
const CUT = { x: 20, y: 0, width: 20, height: 10, originX: 0, originY: 5 };
const [CUTOUT] = new Texture({ image: { width: 80, height: 40 }, scale: 2, cuts: [CUT] }).cutouts;

const layerOf = (...stamps) => ({ blendMode: 'normal', stamps, count: stamps.length });
const groupOf = (placing, ...children) => Object.assign(new Group(children), placing);

function cornersOf(root) {
  const quads = new Quads(1);
  quads.write(layersOf(root)[0], 0);
  const bytes = new Uint8Array(quads.corners.buffer);
  return [0, 1, 2, 3].map((corner) => {
    const word = corner * CORNER_WORDS;
    const [x, y, u, v] = quads.corners.slice(word, word + 4);
    return { x, y, u, v, bgra: [...bytes.slice(4 * (word + 4), 4 * (word + 5))] };
  });
}

test('a stamp is turned about its origin, and moved, zoomed and faded by each group around it', () => {
  const stamp = new Stamp(CUTOUT).moved(10, 20).scaled(2, 1).pointed(0, 1).tinted(0x102030, 0.8);
  const lens = groupOf({ x: 100, y: 0, scale: 3, alpha: 0.5 }, layerOf(stamp));
  const bgra = [0x30, 0x20, 0x10, 102];
  expect(cornersOf(groupOf({ scale: 0.5 }, lens))).toEqual([
    { x: 72.5, y: 30, u: 0.5, v: 0, bgra },
    { x: 72.5, y: 90, u: 1, v: 0, bgra },
    { x: 57.5, y: 90, u: 1, v: 0.5, bgra },
    { x: 57.5, y: 30, u: 0.5, v: 0.5, bgra },
  ]);
});

test('layers come from back to front, without the hidden, the empty and the removed', () => {
  const [back, hidden, gone, front] = [1, 2, 3, 4].map((x) =>
    layerOf(new Stamp(CUTOUT).moved(x, 0)),
  );
  const root = new Group([
    new Group([back, layerOf()]),
    groupOf({ isVisible: false }, hidden),
    gone,
    front,
  ]);
  root.remove(gone);
  expect(layersOf(root).map(({ layer }) => layer)).toEqual([back, front]);
});
