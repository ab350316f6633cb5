/** Where an attack will land. That is fixed, and shown, when the wind-up begins. */
import type { Point } from '../../../../engine/collision.ts';
import { at } from '../../../../engine/lists.ts';
import { signOf } from '../../../../engine/maths.ts';
import { between, eitherSide, type Random } from '../../../../engine/random.ts';
import { placeOf } from '../../level/layout.ts';
import { isBrick, type Piece, PLAIN_PIECE } from '../../level/level.ts';
import type { Attack, Beams, Blaze, Volley } from '../../rules/attacks.ts';
import { arrivalPlace } from '../enemies.ts';
import { hasRoomFor } from '../parts.ts';
import { roomForEnemies } from '../queries.ts';
import type { Boss, Mark, State } from '../state.ts';
import { rangeOf } from './movement.ts';

function placeMark({ x, y }: Point, from: Point): Mark {
  return { x, y, from: { x: from.x, y: from.y } };
}

/** The first is on the paddle, and the others lie ever further out on both sides. */
function spotsAroundPaddle(
  { rules, paddle }: State,
  { count, spacing }: Volley | Beams | Blaze,
  random: Random,
): Point[] {
  const side = eitherSide(random);
  const spots = [{ x: paddle.x, y: paddle.y }];
  for (let steps = 1; steps < count; steps++) {
    for (const x of [paddle.x + side * steps * spacing, paddle.x - side * steps * spacing]) {
      if (x > rules.table.left && x < rules.table.right) spots.push({ x, y: paddle.y });
    }
  }
  return spots.slice(0, count);
}

function markVolley(state: State, boss: Boss, volley: Volley, random: Random): Mark[] {
  const { from } = volley;
  const { rules, table, paddle } = state;
  // A source near the paddle would leave no time to dodge.
  const parts = table.parts.filter(({ kind, y }) => kind === from && y < rules.table.fairLine);
  parts.sort((a, b) => Math.abs(a.x - paddle.x) - Math.abs(b.x - paddle.x));
  const sources: readonly Point[] = parts.length > 0 ? parts : [boss];

  return spotsAroundPaddle(state, volley, random).map((spot, index) => {
    const above = { x: spot.x, y: rules.table.ceiling };
    return placeMark(spot, from === 'ceiling' ? above : at(sources, index % sources.length));
  });
}

function markPieces(state: State, boss: Boss, pieces: readonly Piece[], count: number): Mark[] {
  const { rules, table } = state;
  return pieces
    .filter((piece) => hasRoomFor(state, piece))
    .map((piece) => ({ piece, ...placeMark(placeOf(rules.table, table.cell, piece), boss) }))
    .sort((a, b) => Math.abs(a.x - boss.x) - Math.abs(b.x - boss.x))
    .slice(0, count);
}

function markBlink({ rules }: State, boss: Boss, random: Random): Mark {
  const { room } = boss.rules;
  const across = -signOf(boss.x - room.x) * between(random, ...rules.bossFight.blinkShares);
  return placeMark({ x: room.x + across * rangeOf(boss).x, y: room.y }, boss);
}

export function markAttack(state: State, boss: Boss, attack: Attack, random: Random): Mark[] {
  const { level, twist } = state.table;
  switch (attack.type) {
    case 'volley':
      return markVolley(state, boss, attack, random);
    case 'beams':
    case 'blaze':
      return spotsAroundPaddle(state, attack, random).map((spot) => placeMark(spot, boss));
    case 'build': {
      const pieces = attack.cells.map((cell) => ({ ...PLAIN_PIECE, ...cell, kind: attack.kind }));
      return markPieces(state, boss, pieces, attack.count);
    }
    case 'clutch': {
      const nests = attack.cells.map((cell): Piece => ({ ...PLAIN_PIECE, ...cell, kind: 'brick' }));
      return markPieces(state, boss, nests, attack.count).map((nest) => placeMark(nest, boss));
    }
    case 'rewind': {
      const bricks = level.pieces.filter(({ kind, motion }) => isBrick(kind) && motion === null);
      return markPieces(state, boss, bricks, attack.count);
    }
    case 'summon':
      if (state.rules.compat.attacksNeverFizzle && roomForEnemies(state) <= 0) return [];
      return Array.from({ length: attack.count }, () =>
        placeMark(arrivalPlace(state, random), boss),
      );
    case 'blink':
      return [markBlink(state, boss, random)];
    case 'spell':
      return twist ? [placeMark(boss, boss)] : [];
    case 'force':
      return [placeMark(boss, boss)];
  }
}
