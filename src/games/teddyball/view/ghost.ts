import { TAU } from '../../../engine/maths.ts';
import type { GhostLook, GhostPart } from '../../../kit/ghost-look.ts';
import type { Drawing, Pen, XY } from '../../../kit/picture/drawing.ts';
import { shownAt } from '../../../kit/picture/motion.ts';
import type { State } from '../sim/state.ts';
import { BAR_WIDTH, PADDLES } from './art/paddle.ts';
import { ARM, BODY, FACES, HEAD, JOINTS } from './art/teddy.ts';

const RING_RADIUS = 7;
const RING_DASHES = 6;
/** More would only be clutter. */
const MOST_BALLS = 3;
const ARM_ANGLE = 0.55;

/** Hollow and broken, so that nobody tries to save it or to dodge it. */
const BALL: Drawing = {
  width: 20,
  height: 20,
  originX: 10,
  originY: 10,
  paint(pen: Pen): void {
    const dash = (TAU * RING_RADIUS) / RING_DASHES;
    pen.setLineDash([0.6 * dash, 0.4 * dash]);
    pen.lineWidth = 2;
    pen.strokeStyle = '#fff';
    pen.arc(0, 0, RING_RADIUS, 0, TAU);
    pen.stroke();
  },
};

function paintPiece(pen: Pen, piece: Drawing, [x, y]: XY, angle = 0): void {
  pen.save();
  pen.translate(x, y);
  pen.rotate(angle);
  piece.paint(pen);
  pen.restore();
}

/** In one piece, since see-through limbs would show each other. */
const TEDDY: Drawing = {
  width: 64,
  height: 80,
  originX: 32,
  originY: 72,
  paint(pen: Pen): void {
    const [shoulderX, shoulderY] = JOINTS.shoulder;
    paintPiece(pen, BODY, [0, 0]);
    for (const side of [-1, 1]) {
      paintPiece(pen, ARM, [side * shoulderX, shoulderY], -side * ARM_ANGLE);
    }
    paintPiece(pen, HEAD, JOINTS.head);
    paintPiece(pen, FACES.idle, JOINTS.head);
  },
};

const { bar } = PADDLES.healthy;

export const look: GhostLook<State> = {
  drawings: [TEDDY, bar, BALL],
  scoreSelector: '.teddy-score',
  nameOffsetY: -80,
  partsOf({ paddle, table, number }: State, own: State, blend: number): GhostPart[] {
    const place = shownAt(paddle, blend);
    // On another table they would bounce off nothing.
    const isSameTable = number === own.number && table.level.name === own.table.level.name;
    const balls = isSameTable ? table.balls.slice(0, MOST_BALLS) : [];
    return [
      { ...place, drawing: TEDDY },
      { ...place, drawing: bar, scaleX: paddle.width / BAR_WIDTH },
      ...balls.map((ball) => ({ ...shownAt(ball, blend), drawing: BALL })),
    ];
  },
};
