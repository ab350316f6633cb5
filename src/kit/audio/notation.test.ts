import { describe, expect, it } from 'vitest';
import { noteHz, parsePart, parseRun } from './notation.ts';

const GRID = { stepsPerBar: 4, stepSeconds: 0.5 };
const DRUMS = { ...GRID, drum: true };

function timings(text, grid = GRID) {
  return parsePart(text, grid, 'Part').notes.map(({ start, length }) => [start, length]);
}

describe('note names', () => {
  it.each([
    ['A4', 440],
    ['A1', 55],
    ['C4', 261.63],
    ['F#3', 185],
    ['Bb5', 932.33],
    ['B3', 246.94],
    ['Cb4', 246.94],
  ])('%s is %d Hz', (name, hz) => {
    expect(noteHz(name)).toBeCloseTo(hz, 1);
  });
});

describe('a part', () => {
  it('holds notes across a bar line, and rests', () => {
    expect(timings('A4 . C5 - | - . . D5')).toEqual([
      [0, 0.5],
      [1, 1.5],
      [3.5, 0.5],
    ]);
  });

  it('holds every note of a chord', () => {
    expect(timings('A3+A4 - . .')).toEqual([
      [0, 1],
      [0, 1],
    ]);
  });

  it('repeats the bar before at %', () => {
    expect(timings('. A4 . . | % | %')).toEqual([
      [0.5, 0.5],
      [2.5, 0.5],
      [4.5, 0.5],
    ]);
  });

  it('reads line breaks, tabs and spare bar lines like a tidy part', () => {
    expect(timings('\r\n | A4\t.  . . |\r\n\r\n . . A4 . |\n')).toEqual([
      [0, 0.5],
      [3, 0.5],
    ]);
  });

  it('reads three strengths of drum stroke, whatever the spacing', () => {
    const { notes } = parsePart('X. xo', DRUMS, 'Part');
    expect(notes.map(({ start, level }) => [start, level])).toEqual([
      [0, 1],
      [1, 0.6],
      [1.5, 0.3],
    ]);
  });

  it.each([
    ['A4 . . . | A4 . .', GRID, 'Part, bar 2: expected 4 steps, found 3'],
    ['H4 . . .', GRID, 'Part, bar 1: "H4" is not a note'],
    ['A . . .', GRID, 'Part, bar 1: "A" is not a note'],
    ['A4 . - .', GRID, 'Part, bar 1: "-" has no note to hold'],
    ['%', GRID, 'Part, bar 1: "%" has no bar to repeat'],
    [' ', GRID, 'Part: no bars'],
    ['X... | X-..', DRUMS, 'Part, bar 2: "-" is not a drum stroke'],
  ])('refuses "%s"', (text, grid, message) => {
    expect(() => parsePart(text, grid, 'Part')).toThrow(message);
  });
});

it('reads a jingle of any length', () => {
  expect(parseRun(' A4 . A5 - - ', 0.25)).toEqual([
    { start: 0, length: 0.25, hz: 440, level: 1 },
    { start: 0.5, length: 0.75, hz: 880, level: 1 },
  ]);
});
