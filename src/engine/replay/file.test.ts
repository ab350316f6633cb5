import { createHash } from 'node:crypto';
import { deflateRawSync, inflateRawSync } from 'node:zlib';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { InputError } from '../input-error.ts';
import { replayOf } from '../run.ts';
import { startWalk, walk } from '../testing/walk-game.ts';
import { decodeReplay, encodeReplay } from './file.ts';

const replay = replayOf(walk(startWalk(), 700));
const file = encodeReplay(replay);

/** Writes a file as the documentation describes it, without the code under test. */
function assemble(header, body, format = 1) {
  const text = Buffer.from(typeof header === 'string' ? header : JSON.stringify(header));
  const preamble = Buffer.alloc(14, 'TRCD');
  preamble.writeUInt16BE(format, 4);
  preamble.writeUInt32BE(text.length, 6);
  preamble.writeUInt32BE(body.length, 10);
  const content = Buffer.concat([preamble, text, body]);
  return Buffer.concat([content, createHash('sha256').update(content).digest().subarray(0, 4)]);
}

const twoTicks = { setup: replay.setup, ticks: 2, hash: 5 };
const twoTicksBody = deflateRawSync(Buffer.from([127, 129, 0, 0, 1, 0, 2, 255, 3, 0]));

test('a file written to the documented layout opens', () => {
  const { inputs, checkpoints } = decodeReplay(assemble(twoTicks, twoTicksBody));
  expect([...inputs]).toEqual([127, 0, 1, 2, 3, 0, 0, 1, 1, 3]);
  expect(checkpoints).toEqual([]);
});

test('a written body is plain deflate: five bytes a tick, and a hash each 300 ticks', () => {
  const bodyStart = 14 + Buffer.from(file).readUInt32BE(6);
  expect(inflateRawSync(file.subarray(bodyStart, -4))).toHaveLength(700 * 5 + 2 * 4);
});

test('any inputs of one or two players survive the file', () => {
  const anyInputs = fc.uint8Array({ maxLength: 2000, size: 'max' });
  fc.assert(
    fc.property(anyInputs, fc.constantFrom(1, 2), (bytes, players) => {
      const ticks = Math.floor(bytes.length / (5 * players));
      const original = {
        setup: { ...replay.setup, options: { level: 1, players } },
        ticks,
        hash: 0xffffffff,
        inputs: bytes.slice(0, ticks * 5 * players),
        checkpoints: ticks >= 300 ? [0xfedcba98] : [],
      };
      expect(decodeReplay(encodeReplay(original))).toEqual(original);
    }),
    { seed: 3 },
  );
});

test('a file cut at any length says so', () => {
  for (let length = 1; length < file.length; length++) {
    expect(() => decodeReplay(file.subarray(0, length))).toThrow('cut short');
  }
});

test('a change to any one byte is refused', () => {
  for (let index = 0; index < file.length; index++) {
    const damaged = file.slice();
    damaged[index] ^= 0x10;
    expect(() => decodeReplay(damaged)).toThrow(InputError);
  }
});

test('any body under a sound checksum is opened or refused, never a crash', () => {
  fc.assert(
    fc.property(fc.uint8Array({ maxLength: 40 }), (body) => {
      try {
        expect(decodeReplay(assemble(twoTicks, body)).inputs).toHaveLength(10);
      } catch (error) {
        expect(error).toBeInstanceOf(InputError);
      }
    }),
    { seed: 4, numRuns: 1000 },
  );
});

test.each([
  ['an empty file', new Uint8Array(), 'empty'],
  ['another kind of file', Buffer.from('{"score": 9999999999}'), 'not a Tricade replay'],
  ['a newer format', assemble(twoTicks, twoTicksBody, 2), 'format 2, newer'],
  ['an oversized file', new Uint8Array(9 * 1024 * 1024 + 1), 'at most 9 MiB'],
  ['bytes after the end', Buffer.concat([file, Buffer.from('\n')]), 'damaged'],
  ['a header that is no JSON', assemble('{', twoTicksBody), 'not JSON'],
  ['a run of years', assemble({ ...twoTicks, ticks: 2e9 }, twoTicksBody), 'invalid ticks'],
  ['too few inputs', assemble({ ...twoTicks, ticks: 3 }, twoTicksBody), 'stated length'],
  [
    'a body that unpacks to 50 MB',
    assemble(twoTicks, deflateRawSync(Buffer.alloc(50e6))),
    'stated length',
  ],
])('%s is refused with its cause', (_name, bytes, cause) => {
  expect(() => decodeReplay(bytes)).toThrow(cause);
});
