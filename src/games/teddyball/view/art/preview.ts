import type { Point } from '../../../../engine/collision.ts';
import { at } from '../../../../engine/lists.ts';
import { seconds } from '../../../../engine/time.ts';
import {
  fill,
  layered,
  line,
  oval,
  polyline,
  type Shape,
  WHITE,
} from '../../../../kit/picture/brush.ts';
import { paintCopies } from '../../../../kit/picture/copies.ts';
import type { Drawing, Pen, XY } from '../../../../kit/picture/drawing.ts';
import { downward } from '../../../../kit/picture/gradient.ts';
import {
  alongTrack,
  cellSizeOf,
  placeOf,
  poseAt,
  posed,
  shapeOf,
  trackFrom,
} from '../../level/layout.ts';
import type { Level, Piece } from '../../level/level.ts';
import { bossOf } from '../../rules/bosses.ts';
import type { BaseRules } from '../../rules/index.ts';
import type { TableRules } from '../../rules/table.ts';
import { BOSS_ART } from './bosses/index.ts';
import { FIELD_COLOURS } from './colours.ts';
import { PALETTES } from './palettes.ts';
import { pieceArt } from './piece-at-rest.ts';
import { KICKBACK } from './pinball.ts';
import { dashed, paste, slab } from './shapes.ts';

type Paint = Drawing['paint'];

const HEIGHT = 450;
/** A thumbnail is small, so what is not a block is shown larger than life. */
const ROUND_SCALE = 1.3;
const CURVE_STEPS = 32;

function curve(placeAt: (share: number) => Point): Shape {
  const places = Array.from({ length: CURVE_STEPS + 1 }, (_, step) => placeAt(step / CURVE_STEPS));
  return polyline(places.map(({ x, y }) => [x, y]));
}

/** A ramp's track, or the path of a part that moves. */
export function paintRoute(
  pen: Pen,
  table: TableRules,
  level: Level,
  piece: Piece,
  colour: string,
): void {
  const cell = cellSizeOf(table, level);
  const home = placeOf(table, cell, piece);
  if (piece.kind === 'ramp') {
    const track = curve((share) => alongTrack(trackFrom(table, home), share));
    line(pen, track, 20, `${colour}50`);
    dashed(pen, track, 5, WHITE);
  } else if (piece.motion !== null) {
    const motion = at(level.motions, piece.motion);
    const path = curve((share) =>
      posed(home.x, home.y, poseAt(table, cell, motion, share * seconds(motion.seconds))),
    );
    line(pen, path, 4, `${colour}60`);
  }
}

/** Pieces that look alike, and so are painted once and copied. */
interface Lookalikes {
  readonly piece: Piece;
  readonly size: number;
  readonly places: XY[];
}

/** The enlarged ones come last, since they reach over their neighbours. */
function lookalikesOf(table: TableRules, level: Level): Lookalikes[] {
  const cell = cellSizeOf(table, level);
  const groups = new Map<string, Lookalikes>();
  for (const piece of level.pieces) {
    if (piece.hidden) continue;
    const { x, y, radius } = shapeOf(table, cell, piece.kind, piece);
    const look = [piece.kind, piece.colour, piece.pair, piece.hits].join();
    const group = groups.get(look) ?? { piece, size: radius > 0 ? ROUND_SCALE : 1, places: [] };
    groups.set(look, group);
    group.places.push([x, y]);
  }
  return [...groups.values()].sort((a, b) => a.size - b.size);
}

function outlineHidden(pen: Pen, table: TableRules, level: Level): void {
  const cell = cellSizeOf(table, level);
  for (const piece of level.pieces) {
    if (!piece.hidden) continue;
    const { x, y, halfWidth, halfHeight, radius } = shapeOf(table, cell, piece.kind, piece);
    const [across, down] = [halfWidth + radius - 4, halfHeight + radius - 4];
    line(pen, slab([x - across, y - down, x + across, y + down], radius || 4), 4, '#ffffff48');
  }
}

/** A thumbnail of the top of a level's table, with its origin at the top left. */
export function previewOf({ table, worlds, bosses }: BaseRules, level: Level): Drawing {
  const world = at(worlds, level.world - 1).id;
  const palette = PALETTES[world];
  const cell = cellSizeOf(table, level);
  // A wall that reaches lower than the thumbnail is shrunk to fit.
  const lowest = Math.max(0, ...level.pieces.map((piece) => placeOf(table, cell, piece).y));
  const scale = Math.min(1, HEIGHT / (lowest + table.ceiling));

  function shrunk(paint: Paint): Paint {
    return (pen) => {
      pen.save();
      pen.transform(scale, 0, 0, scale, (table.width * (1 - scale)) / 2, 0);
      paint(pen);
      pen.restore();
    };
  }
  function paintGround(pen: Pen): void {
    const ground = slab([0, 0, table.width, HEIGHT], 0);
    fill(pen, ground, downward(pen, 0, HEIGHT, palette.deep, palette.dusk));
  }
  function paintMarkings(pen: Pen): void {
    for (const field of level.fields) {
      const { x, y } = placeOf(table, cell, field);
      fill(pen, oval(x, y, field.radius), `${FIELD_COLOURS[field.pace]}38`);
      dashed(pen, oval(x, y, field.radius), 5, FIELD_COLOURS[field.pace]);
    }
    for (const piece of level.pieces) paintRoute(pen, table, level, piece, palette.accent);
  }
  function paintBoss(pen: Pen): void {
    if (level.goal !== 'boss') return;
    const { x, y } = bossOf(bosses, world).room;
    paste(pen, BOSS_ART[world].idle, [x, y], ROUND_SCALE);
  }
  function paintKickbacks(pen: Pen): void {
    for (const side of level.kickbacks) {
      paste(pen, KICKBACK, [side === 'left' ? 50 : table.width - 50, HEIGHT], 1.8);
    }
  }

  return layered(
    [0, 0, table.width, HEIGHT],
    [
      paintGround,
      shrunk(paintMarkings),
      shrunk(paintBoss),
      shrunk((pen) => outlineHidden(pen, table, level)),
      ...lookalikesOf(table, level).map(({ piece, size, places }) =>
        shrunk((pen) => paintCopies(pen, pieceArt(palette, cell, piece), places, size)),
      ),
      paintKickbacks,
    ],
  );
}
