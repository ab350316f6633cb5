/** How the deal varies a level. None of it can wall a target in, so the checker's verdict holds. */
import { chance, type Random, shuffled } from '../../../../engine/random.ts';
import { isTarget, type Level, type Motion, type Piece, type Side } from '../../level/level.ts';
import type { PowerUpRules } from '../../rules/power-ups.ts';

const OPPOSITE: Readonly<Record<Side, Side>> = { left: 'right', right: 'left' };

export function mirrored(level: Level): Level {
  const flip = <Thing extends { readonly column: number }>(thing: Thing): Thing => ({
    ...thing,
    column: level.columns - 1 - thing.column,
  });
  const flipMotion = (motion: Motion): Motion =>
    motion.kind === 'slide'
      ? { ...motion, cell: { ...motion.cell, column: 0 - motion.cell.column } }
      : { ...motion, cell: flip(motion.cell), reversed: !motion.reversed };
  return {
    ...level,
    pieces: level.pieces.map(flip),
    fields: level.fields.map(flip),
    motions: level.motions.map(flipMotion),
    kickbacks: level.kickbacks.map((side) => OPPOSITE[side]),
  };
}

/** Plain bricks go in mirrored pairs, so that the picture keeps its balance. */
export function thinned(level: Level, mostTargets: number, random: Random): Level {
  const spare = level.pieces.filter(({ kind }) => isTarget(kind)).length - mostTargets;
  const bricks = level.pieces.filter(({ kind, drop }) => kind === 'brick' && !drop);
  const gone = new Set<Piece>();
  for (const brick of shuffled(random, bricks)) {
    if (gone.size >= spare) break;
    const twin = bricks.find(
      ({ column, row }) => row === brick.row && column === level.columns - 1 - brick.column,
    );
    gone.add(brick).add(twin ?? brick);
  }
  return { ...level, pieces: level.pieces.filter((piece) => !gone.has(piece)) };
}

/** A level's fixed drops give way to chance where the rules have no such drop. */
export function withDropsOf(level: Level, { weights }: PowerUpRules): Level {
  const pieces = level.pieces.map((piece) =>
    piece.drop && !weights[piece.drop] ? { ...piece, drop: null } : piece,
  );
  return { ...level, pieces };
}

export function withHiddenBricks(level: Level, share: number, random: Random): Level {
  const pieces = level.pieces.map((piece) =>
    piece.kind === 'brick' && chance(random, share) ? { ...piece, hidden: true } : piece,
  );
  return { ...level, pieces };
}
