/** What tells the player which brick to go for. */

import type { Point } from '../../../../../engine/collision.ts';
import { INK, WHITE } from '../../../../../kit/picture/brush.ts';
import { pulse, shownAt } from '../../../../../kit/picture/motion.ts';
import { hasPair, isDue, shelfVerdict, socksVerdict } from '../../../sim/rush/queries.ts';
import type { Part } from '../../../sim/state.ts';
import { emblemScale } from '../../art/blocks.ts';
import { colourOfPart, DANGER, FIRE, GOLD, NIGHT } from '../../art/colours.ts';
import { circling, put, putTinted, QUARTER_TURN, shine } from '../../scene/painting.ts';
import { brightnessOf } from '../../scene/sight.ts';
import { FAMILY_LOOKS } from '../families.ts';
import { MARKS } from './art/marks.ts';
import { MISSILES } from './art/missiles.ts';
import { drawBar, endsOf, liveliness, type RushPainting } from './looks.ts';

const RIM = 3;
/** The least half width at which a sock leaves a brick's count clear. */
const SOCK_ROOM = 28;

/** Faint lanes under the bricks: what a bullseye would strike, and a skewer that is due. */
export function drawLanes(painting: RushPainting): void {
  const { state, glows, time, blend } = painting;
  const { play, power, rules } = state.rush;

  function drawLane(place: Point, line: 'row' | 'column', colour: string): void {
    const light = { reach: rules.gear.lineWidth / 2, colour, alpha: 0.14 + 0.06 * pulse(time) };
    drawBar(glows, ...endsOf(state, place, line), light);
  }

  if (play.bullseye && !play.bullseye.isGone) {
    const place = shownAt(play.bullseye, blend);
    drawLane(place, 'row', FAMILY_LOOKS.aim.colour);
    if (hasPair(state, 'crosshair')) drawLane(place, 'column', FAMILY_LOOKS.powder.colour);
  }
  if (isDue(play.returns + 1, power.skewer) && state.table.cheerTicks === null) {
    const { x, y } = shownAt(state.paddle, blend);
    for (const share of hasPair(state, 'knitting') ? [-0.5, 0.5] : [0]) {
      drawLane({ x: x + share * state.paddle.width, y }, 'column', FAMILY_LOOKS.thin.colour);
    }
  }
}

export function drawBrickMarks(painting: RushPainting): void {
  const { state, darkness } = painting;
  const { table, rush } = state;
  for (const part of table.parts) {
    if (part.kind !== 'brick' || part.hidden) continue;
    const place = shownAt(part, painting.blend);
    const brightness = brightnessOf(state, part, darkness);
    if (rush.play.sock) drawSockMark(painting, part, place, brightness);
    drawShelfMark(painting, part, place, brightness);
  }
}

/** The matching bricks have a white rim, and a sock if there is room. The others step back. */
function drawSockMark(painting: RushPainting, brick: Part, place: Point, alpha: number): void {
  const { state, things, glows, sprites, palette } = painting;
  if (socksVerdict(state, brick) === 'wrong') {
    const art = sprites.partOf('brick', colourOfPart(palette, brick, brick.baseHits));
    putTinted(things, art, place, NIGHT, 0.42);
    return;
  }
  const rim = {
    reach: brick.halfWidth + RIM,
    reachY: brick.halfHeight + RIM,
    colour: WHITE,
    alpha,
  };
  shine(glows, 'block', place, rim);
  if (brick.halfWidth < SOCK_ROOM) return;
  things
    .add(MARKS.stripedSock, place.x - brick.halfWidth + 8, place.y - 1)
    .scaled(0.85)
    .turned(0.45)
    .faded(alpha);
}

function drawShelfMark(painting: RushPainting, brick: Part, place: Point, alpha: number): void {
  const { state, things } = painting;
  const verdict = shelfVerdict(state, brick);
  if (!verdict) return;
  const scale = emblemScale(state.table.cell);
  const isTop = verdict === 'right';
  const y = place.y + (isTop ? -brick.halfHeight : brick.halfHeight);
  const reach = brick.halfWidth;
  shine(things, 'block', { x: place.x, y }, { reach, reachY: 3, colour: INK, alpha });
  const colour = isTop ? GOLD : DANGER;
  shine(things, 'block', { x: place.x, y }, { reach: reach - 1, reachY: 1.8, colour, alpha });
  things
    .add(isTop ? MARKS.crown : MARKS.cross, place.x, y + (isTop ? -7 : 6) * scale)
    .scaled(scale * (isTop ? 1 : 0.8))
    .faded(alpha);
}

export function drawBullseye(painting: RushPainting): void {
  const { state, things, glows, time } = painting;
  const { bullseye } = state.rush.play;
  if (!bullseye || bullseye.isGone) return;
  const place = shownAt(bullseye, painting.blend);
  const size = emblemScale(state.table.cell) * (0.95 + 0.12 * pulse(time * 1.2) * liveliness());
  shine(glows, 'glow', place, { reach: 70, colour: WHITE, alpha: 0.6 });
  if (hasPair(state, 'crosshair')) {
    for (let arm = 0; arm < 4; arm++) {
      const angle = arm * QUARTER_TURN;
      putTinted(things, MISSILES.spearhead, circling(place, angle, 32 * size), FIRE)
        .scaled(-0.7)
        .turned(angle);
    }
  }
  put(things, MARKS.target, place)
    .scaled(size)
    .turned(QUARTER_TURN / 2);
}
