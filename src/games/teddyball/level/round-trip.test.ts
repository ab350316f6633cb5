import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { BASE_RULES } from '../rules/v1/base.ts';
import { BONUS_STAGES, LEVELS } from '../rules/v1/levels.ts';
import { readLevelFile, writePack } from './file.ts';
import { decodeLink, encodeLink } from './link.ts';
import { readLevel } from './read.ts';
import { anyLevel } from './testing/any-level.ts';
import { writeLevel } from './write.ts';

const withoutLines = (level) => ({
  ...level,
  pieces: level.pieces.map(({ line, ...piece }) => piece),
});

function expectToReadAs(text, level) {
  const read = readLevel(text);
  expect(read.problems).toEqual([]);
  expect(withoutLines(read.level)).toEqual(withoutLines(level));
}

test('any level survives its text, and its link', () => {
  const property = fc.property(anyLevel, (level) => {
    expectToReadAs(writeLevel(level), level);
    expectToReadAs(decodeLink(encodeLink(writeLevel(level))), level);
  });
  fc.assert(property, { seed: 8, numRuns: 300 });
});

test('so does every built-in level', () => {
  for (const level of [...LEVELS, ...BONUS_STAGES])
    expectToReadAs(decodeLink(encodeLink(writeLevel(level))), level);
});

test('any levels survive a pack file', () => {
  const property = fc.property(fc.array(anyLevel, { minLength: 1, maxLength: 3 }), (levels) => {
    const bytes = Buffer.from(writePack('Mine: ===', levels.map(writeLevel)));
    const pack = readLevelFile(BASE_RULES, bytes);
    expect([pack.kind, pack.name, pack.levels.length]).toEqual([
      'pack',
      'Mine: ===',
      levels.length,
    ]);
    for (const [index, level] of levels.entries()) expectToReadAs(pack.levels[index]().text, level);
  });
  fc.assert(property, { seed: 8, numRuns: 10 });
});

test('a line break in a name cannot add a setting or a row', () => {
  const text = writeLevel({ ...readLevel('1').level, name: 'A\nworld: 9\r\n###\0' });
  expect(readLevel(text).level).toMatchObject({
    name: 'A world: 9 ###',
    world: 1,
    pieces: [{ kind: 'brick' }],
  });
});

describe('a link', () => {
  const LINK = encodeLink(writeLevel(LEVELS[2]));

  // Made with Python's zlib, hashlib and base64, from the layout in docs/editor.md.
  test('of format 1 opens for good', () => {
    expect(decodeLink('ActLzE21UnDLLCou4TLUMuQCAKzLBrk')).toBe('name: First\n1*1\n');
  });

  test('of a later format asks for a newer version', () => {
    expect(() => decodeLink('AstLzE21UnDLLCou4TLUMuQCAL3FO1Y')).toThrow(/newer version/);
  });

  test('that is cut anywhere, or has any one character changed, is called damaged', () => {
    for (let index = 0; index < LINK.length; index++) {
      const changed =
        LINK.slice(0, index) + (LINK[index] === 'A' ? 'g' : 'A') + LINK.slice(index + 1);
      for (const bad of [LINK.slice(0, index), changed])
        expect(() => decodeLink(bad)).toThrow(/damaged or cut short/);
    }
    expect(() => decodeLink(`${LINK}%20`)).toThrow(/damaged or cut short/);
  });

  test('that is too long, or unpacks to too much, is refused by its size', () => {
    expect(() => decodeLink('A'.repeat(16_001))).toThrow(/limit is 16000 characters/);
    expect(() => decodeLink(encodeLink('.'.repeat(5_000_000)))).toThrow(/limit is 64 KiB/);
  });
});
