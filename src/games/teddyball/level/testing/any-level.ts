/** Any level that the editor could hold, playable or not, made without the reader or the writer. */
import fc from 'fast-check';

const KINDS = 'brick prize explosive steel spawner bumper portal ramp scoop lock'.split(' ');
const DROPS = 'heal multiball slow laser catch pierce shield shrink fast'.split(' ');

const whole = (min, max) => fc.integer({ min, max });
const oneOf = (...values) => fc.constantFrom(...values);
const tenths = (min, max) => whole(min * 10, max * 10).map((value) => value / 10);
const halves = (min, max) => whole(min * 2, max * 2).map((value) => value / 2);

const TRAPS = ['[colour]', 'a: b', '===', 'Level:', '<img src=x>', 'pack: x', '111', ''];
const words = fc
  .oneof(fc.string({ unit: 'binary', maxLength: 30 }), oneOf(...TRAPS))
  .map((text) => text.replace(/\p{Cc}/gu, '').trim());

const anyMotion = fc
  .record({
    kind: oneOf('orbit', 'swing', 'slide'),
    cell: fc.record({ column: halves(-12, 12), row: halves(-12, 12) }),
    degrees: whole(0, 999),
    seconds: tenths(2, 60),
    reversed: fc.boolean(),
  })
  .map((motion) => ({ ...motion, degrees: motion.kind === 'swing' ? motion.degrees : 0 }));

const anyPiece = fc.record({
  kind: oneOf(...KINDS),
  column: whole(0, 31),
  row: whole(0, 29),
  isWide: fc.boolean(),
  hits: whole(1, 9),
  hitsLeft: fc.option(whole(1, 9)),
  pair: whole(1, 4),
  colour: fc.option(whole(0, 10)),
  drop: fc.option(oneOf(...DROPS)),
  hidden: fc.boolean(),
  motion: whole(0, 5),
  zone: whole(1, 9),
});

function fitted({ isWide, ...piece }, { columns, rows, motions }) {
  const { kind } = piece;
  const isBrick = ['brick', 'prize', 'explosive'].includes(kind);
  return {
    ...piece,
    column:
      isWide || kind === 'portal' ? (piece.column % (columns - 1)) + 0.5 : piece.column % columns,
    row: piece.row % rows,
    hits: kind === 'brick' ? piece.hits : 1,
    hitsLeft: kind === 'spawner' ? piece.hitsLeft : null,
    pair: kind === 'portal' ? piece.pair : 0,
    colour: isBrick ? piece.colour : null,
    drop: isBrick ? piece.drop : null,
    motion: kind !== 'ramp' && piece.motion < motions.length ? piece.motion : null,
    zone: isBrick || kind === 'spawner' ? piece.zone : 1,
  };
}

function laidOut(pieces) {
  const apart = [];
  const cellsOf = ({ column, row }) => [
    `${Math.floor(column)},${row}`,
    `${Math.ceil(column)},${row}`,
  ];
  for (const piece of pieces) {
    const taken = apart.flatMap(cellsOf);
    if (!cellsOf(piece).some((cell) => taken.includes(cell))) apart.push(piece);
  }
  return apart.sort((a, b) => a.row - b.row || a.column - b.column);
}

export const anyLevel = fc
  .record({
    name: words,
    author: words,
    hint: words,
    world: whole(1, 10),
    difficulty: whole(1, 100),
    twist: oneOf('none', 'freeze', 'slow-time', 'darkness', 'storm', 'chaos'),
    strength: oneOf('gentle', 'normal', 'strong'),
    parSeconds: whole(1, 900),
    goal: oneOf('clear', 'boss', 'bonus', 'one-ball', 'zones', 'flawless'),
    kickbacks: fc.subarray(['left', 'right']),
    portals: oneOf('pairs', 'cycle'),
    motions: fc
      .array(anyMotion, { maxLength: 3 })
      .map((all) => all.map((motion, index) => ({ ...motion, group: 'QAH'[index] }))),
    fields: fc.array(
      fc.record({
        pace: oneOf('slow', 'fast'),
        column: halves(0, 31),
        row: halves(0, 29),
        radius: whole(30, 300),
      }),
      { maxLength: 6 },
    ),
    columns: whole(12, 32),
    rows: whole(15, 30),
    pieces: fc.array(anyPiece, { maxLength: 80, size: 'max' }),
  })
  .map((level) => ({
    ...level,
    pieces: laidOut(level.pieces.map((piece) => fitted(piece, level))),
  }));
