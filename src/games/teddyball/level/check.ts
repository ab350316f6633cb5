/** Finds what would make a level unplayable. */
import { at } from '../../../engine/lists.ts';
import { seconds } from '../../../engine/time.ts';
import type { BaseRules } from '../rules/index.ts';
import { bossRoomOf } from './boss-room.ts';
import { cellSizeOf, poseAt, posed, type Shape, shapeOf, shapesOverlap } from './layout.ts';
import { isTarget, type Level, type PartKind, type Piece, type Problem } from './level.ts';
import { MAX_LEVEL_BYTES, MAX_MOVING_PARTS, MAX_PROBLEMS } from './limits.ts';
import { type PlacedPiece, Reach } from './reach.ts';
import { type Reading, readLevel } from './read.ts';

const PART_NAMES: Readonly<Record<PartKind, string>> = {
  brick: 'brick',
  prize: 'power-up brick',
  explosive: 'explosive',
  steel: '# block',
  spawner: 'spawner',
  bumper: 'bumper',
  portal: 'portal',
  ramp: 'ramp',
  scoop: 'scoop',
  lock: 'lock',
};

/** Moving parts are watched for this long, which is the slowest motion's whole round. */
const WATCH_TICKS = seconds(60);
const WATCH_STEP_TICKS = 7;
/** Parts keep this far above the paddle, so that the ball always has room on it. */
const PADDLE_ROOM = 60;

interface Subject {
  readonly rules: BaseRules;
  readonly level: Level;
  readonly pieces: readonly PlacedPiece[];
  readonly gridLine: number;
}

function nameOf({ kind, pair, column }: Piece): string {
  const name = kind === 'portal' ? `portal @${pair}` : PART_NAMES[kind];
  return `the ${name} in column ${Math.floor(column) + 1}`;
}

function faultOf(piece: Piece, fault: string): Problem {
  const { line, column, row } = piece;
  return { line, cause: `${nameOf(piece)} ${fault}`, cell: { column, row } };
}

function checkTargets({ level, gridLine }: Subject): Problem[] {
  if (level.goal === 'boss' || level.pieces.some(({ kind }) => isTarget(kind))) return [];
  return [{ line: gridLine, cause: 'nothing to break: there is no brick or spawner' }];
}

function checkPortals({ level }: Subject): Problem[] {
  const portals = level.pieces.filter(({ kind }) => kind === 'portal');
  return portals.flatMap((portal) => {
    const partners = portals.filter(({ pair }) => pair === portal.pair).length - 1;
    if (level.portals === 'cycle') {
      if (portals.length === 1) return [faultOf(portal, 'has no partner in its cycle')];
      return partners === 0 ? [] : [faultOf(portal, 'shares its number, which a cycle forbids')];
    }
    if (partners === 1) return [];
    const count = partners === 0 ? 'no partner' : `${partners} partners`;
    return [faultOf(portal, `has ${count}, and needs exactly one`)];
  });
}

function isOnTable({ table, paddle }: BaseRules, shape: Shape): boolean {
  const reachX = shape.halfWidth + shape.radius;
  const reachY = shape.halfHeight + shape.radius;
  return (
    shape.x - reachX >= table.left &&
    shape.x + reachX <= table.right &&
    shape.y - reachY >= table.ceiling &&
    shape.y + reachY <= paddle.y - PADDLE_ROOM
  );
}

/** What is wrong with a piece's place among the others, if anything. */
function clashOf(subject: Subject, piece: Shape, others: readonly PlacedPiece[]): string | null {
  const other = others.find((each) => each !== piece && shapesOverlap(piece, each));
  if (other) return `overlaps ${nameOf(other)} of line ${other.line}`;
  if (!isOnTable(subject.rules, piece)) return 'overlaps the edge of the table';
  const room = bossRoomOf(subject.rules, subject.level);
  return room && shapesOverlap(piece, room) ? "overlaps the boss's room" : null;
}

function checkOverlaps(subject: Subject): Problem[] {
  return subject.pieces.flatMap((piece, index) => {
    const clash = clashOf(subject, piece, subject.pieces.slice(0, index));
    return clash ? [faultOf(piece, clash)] : [];
  });
}

function checkMotion(subject: Subject): Problem[] {
  const { rules, level, pieces } = subject;
  const movers = pieces.filter(({ motion }) => motion !== null);
  const extra = movers[MAX_MOVING_PARTS];
  if (extra) return [faultOf(extra, `is past the limit of ${MAX_MOVING_PARTS} moving parts`)];

  const size = cellSizeOf(rules.table, level);
  const still = pieces.filter(({ motion }) => motion === null);
  for (let ticks = 1; ticks < WATCH_TICKS && movers.length > 0; ticks += WATCH_STEP_TICKS) {
    const poses = level.motions.map((motion) => poseAt(rules.table, size, motion, ticks));
    const moved = movers.map((piece) => ({
      ...piece,
      ...posed(piece.x, piece.y, at(poses, piece.motion ?? 0)),
    }));
    for (const piece of moved) {
      const clash = clashOf(subject, piece, moved) ?? clashOf(subject, piece, still);
      if (clash) return [faultOf(piece, `${clash} as it moves`)];
    }
  }
  return [];
}

function checkReach(subject: Subject): Problem[] {
  const { rules, level, pieces, gridLine } = subject;
  const reach = new Reach(rules, level, pieces);
  const sealed = 'is sealed off: # and bumpers leave no way in for the ball';
  const problems = pieces
    .filter((piece) => isTarget(piece.kind) && !reach.touches(piece))
    .map((piece) => faultOf(piece, sealed));
  const room = bossRoomOf(subject.rules, subject.level);
  if (room && !reach.touches(room)) problems.push({ line: gridLine, cause: `the boss ${sealed}` });
  return problems;
}

function checkReading(rules: BaseRules, { level, problems, gridLine }: Reading): Problem[] {
  const size = cellSizeOf(rules.table, level);
  const pieces = level.pieces.map((piece) => ({
    ...piece,
    ...shapeOf(rules.table, size, piece.kind, piece),
  }));
  const subject = { rules, level, pieces, gridLine };
  const overlaps = checkOverlaps(subject);
  return [
    ...problems,
    ...checkTargets(subject),
    ...checkPortals(subject),
    ...(overlaps.length > 0 ? overlaps : checkMotion(subject)),
    ...checkReach(subject),
  ];
}

export interface Verdict {
  readonly level: Level;
  /** In the order of their lines. A level with none can be played. */
  readonly problems: readonly Problem[];
}

function refusal(cause: string): Verdict {
  return { level: readLevel('').level, problems: [{ line: 1, cause }] };
}

/** `bytes` is the size of the file that the text came from. */
export function checkLevel(rules: BaseRules, text: string, bytes = text.length): Verdict {
  if (bytes > MAX_LEVEL_BYTES) {
    return refusal(`the file is too large: the size limit is ${MAX_LEVEL_BYTES / 1024} KiB`);
  }
  if (text.includes('\0'))
    return refusal('the file is not UTF-8 text: it may be UTF-16, or binary');

  const reading = readLevel(text);
  const problems = checkReading(rules, reading).sort((a, b) => a.line - b.line);
  return { level: reading.level, problems: problems.slice(0, MAX_PROBLEMS) };
}
