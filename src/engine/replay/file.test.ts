import { createHash } from 'node:crypto';
import { constants, deflateRawSync, inflateRawSync } from 'node:zlib';
import fc from 'fast-check';
import { Inflate } from 'fflate';
import { expect, test, vi } from 'vitest';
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

/** A stretch of bytes is cut out, and others are put in its place. */
const anyDamage = fc.array(fc.tuple(fc.nat(), fc.nat(8), fc.uint8Array({ maxLength: 8 })), {
  minLength: 1,
  maxLength: 4,
});

function damage(bytes, edits) {
  return edits.reduce((whole, [place, cut, added]) => {
    const start = place % (whole.length + 1);
    return Buffer.concat([whole.subarray(0, start), added, whole.subarray(start + cut)]);
  }, Buffer.from(bytes));
}

/** What opens is no larger than its header allows, and what does not says why in one line. */
function expectOpenedOrRefused(bytes) {
  let opened;
  try {
    opened = decodeReplay(bytes);
  } catch (error) {
    expect(error).toBeInstanceOf(InputError);
    expect(error.message).toMatch(/^.{10,200}$/);
    return;
  }
  expect(opened.ticks).toBeLessThanOrEqual(864_000);
  expect(opened.inputs).toHaveLength(opened.ticks * opened.setup.options.players * 5);
}

test('any damage to a real file is refused clearly, or gives a whole replay', () => {
  const bodyStart = 14 + Buffer.from(file).readUInt32BE(6);
  const [header, body] = [file.subarray(14, bodyStart), file.subarray(bodyStart, -4)];
  fc.assert(
    fc.property(anyDamage, (edits) => {
      expectOpenedOrRefused(damage(file, edits));
      // With the sizes and the checksum made good, the damage reaches the parsers behind them.
      expectOpenedOrRefused(assemble(damage(header, edits).toString(), body));
      expectOpenedOrRefused(assemble(Buffer.from(header).toString(), damage(body, edits)));
    }),
    { seed: 5, numRuns: 1000 },
  );
});

test('any value in any field of the header is refused clearly, or gives a whole replay', () => {
  const fields = fc.constantFrom('ticks', 'hash', ...Object.keys(replay.setup));
  fc.assert(
    fc.property(fields, fc.oneof(fc.jsonValue(), fc.maxSafeInteger()), (field, value) => {
      const header = { ...twoTicks, [field]: value, setup: { ...replay.setup, [field]: value } };
      expectOpenedOrRefused(assemble(header, twoTicksBody));
    }),
    { seed: 6, numRuns: 1000 },
  );
});

test('a body that would unpack to 8 GB is given up within its first megabytes', () => {
  const block = deflateRawSync(Buffer.alloc(8e6), { finishFlush: constants.Z_FULL_FLUSH });
  const bomb = assemble(twoTicks, Buffer.concat(Array(1000).fill(block)));
  const push = vi.spyOn(Inflate.prototype, 'push');
  expect(() => decodeReplay(bomb)).toThrow('stated length');
  // Deflate expands by about 1,000 at most.
  const packedBytesRead = push.mock.calls.reduce((sum, [slice]) => sum + slice.length, 0);
  expect(packedBytesRead).toBeGreaterThan(0);
  expect(packedBytesRead).toBeLessThan(10_000);
  push.mockRestore();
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
