/** What is fitted to the paddle. Each zone is as wide as it plays, and nothing passes the tips. */

import type { Point } from '../../../../../engine/collision.ts';
import { WHITE } from '../../../../../kit/picture/brush.ts';
import type { Drawing } from '../../../../../kit/picture/drawing.ts';
import { paddleCondition, parTicksOf } from '../../../sim/queries.ts';
import { hasPair, isStinging } from '../../../sim/rush/queries.ts';
import type { Source } from '../../../sim/rush/state.ts';
import { GOLD } from '../../art/colours.ts';
import { PADDLE_COLOURS } from '../../art/paddle.ts';
import { paddlePlace } from '../../scene/draw-paddle.ts';
import { drawCount } from '../../scene/draw-parts.ts';
import type { Effects } from '../../scene/effects.ts';
import { fraction, type Painting, put, putTinted, shine } from '../../scene/painting.ts';
import { dimmed } from '../../scene/shown-part.ts';
import { isFraying } from '../moments.ts';
import { MISSILES } from './art/missiles.ts';
import { PADDLE_GEAR, STRIP_WIDTH } from './art/paddle-gear.ts';
import { drawGear } from './draw-outfit.ts';
import { colourOfSource, glare, liveliness, type RushPainting } from './looks.ts';
import { recency } from './memory.ts';

const THREADS = 4;
const ROSETTE_DROP = 34;

/** Covers a stretch with whole strips, squeezed to fit. */
export function drawStrips(
  { things }: Painting,
  art: Drawing,
  middle: Point,
  width: number,
  side = 1,
): void {
  const count = Math.max(1, Math.round(width / STRIP_WIDTH));
  const each = width / count;
  for (let strip = 0; strip < count; strip++) {
    things
      .add(art, middle.x + (strip - (count - 1) / 2) * each, middle.y)
      .scaled((side * each) / STRIP_WIDTH, 1);
  }
}

export function drawPaddleGear(painting: RushPainting, effects: Effects): void {
  const { state, glows } = painting;
  const { power, rules } = state.rush;
  const { width } = state.paddle;
  const place = paddlePlace(painting, effects);
  const half = width / 2;

  function mount(source: Source, art: Drawing, offset: number, span: number): void {
    const middle = { x: place.x + offset, y: place.y };
    drawStrips(painting, art, middle, span, Math.sign(offset) || 1);
    const alpha = recency(effects, source, 0.4) * glare();
    const colour = colourOfSource(state.rush, source);
    if (alpha > 0) shine(glows, 'glow', middle, { reach: span + 16, reachY: 46, colour, alpha });
  }

  if (power.splinters > 0) mount('splinters', PADDLE_GEAR.plank, 0, width - 12);
  if (power.sweetSpot > 0)
    mount('sweetSpot', PADDLE_GEAR.candy, 0, width * rules.gear.aim.sweetUpTo);
  for (const side of [-1, 1]) {
    const edge = half * (1 - rules.gear.aim.edgeFrom);
    if (power.razorEdge > 0) mount('razorEdge', PADDLE_GEAR.blade, side * (half - edge / 2), edge);
    if (hasPair(state, 'knitting')) {
      const tip = { x: place.x + side * (half - 3), y: place.y, angle: 0 };
      drawGear(painting, effects, 'knitting', PADDLE_GEAR.knittingNeedle, tip);
    }
  }
  if (power.stinger > 0) {
    const stamp = drawGear(painting, effects, 'stinger', PADDLE_GEAR.stinger, {
      ...place,
      angle: 0,
    });
    dimmed(stamp, isStinging(state) ? 1 : 0.5);
  }
  if (isFraying(state)) drawFraying(painting, place);
  drawStreak(painting, effects, place);
}

/** The threads lengthen until the next piece comes off. */
function drawFraying({ state, things, time }: RushPainting, place: Point): void {
  const { table, paddle, rush } = state;
  const loose = fraction((table.clock - parTicksOf(table)) / rush.rules.overtime.everyTicks);
  const colour = PADDLE_COLOURS[paddleCondition(state)];
  for (const side of [-1, 1]) {
    const tip = place.x + (side * paddle.width) / 2;
    const reach = Math.min(1, paddle.width / 70);
    for (let thread = 0; thread < THREADS; thread++) {
      const root = { x: tip - side * (4 + thread * 5) * reach, y: place.y + 5 };
      putTinted(things, PADDLE_GEAR.thread, root, thread % 2 ? colour : WHITE)
        .scaled(thread % 2 ? -1 : 1, 0.55 + 0.7 * loose - 0.1 * thread)
        .turned(0.3 * Math.sin(time * 5 + thread * 2) * liveliness());
    }
    things.add(PADDLE_GEAR.fray, tip, place.y).scaled(side * reach, 1);
  }
}

/** A rosette under the paddle, where the eye already is, and a halo that grows with it. */
function drawStreak(painting: RushPainting, effects: Effects, place: Point): void {
  const { state, glows, things, time } = painting;
  const { play, rules } = state.rush;
  if (play.streak === 0) return;
  const share = play.streak / rules.gear.streak.most;
  const chest = { x: place.x, y: place.y - 34 };
  shine(glows, 'glow', chest, { reach: 50 + 60 * share, colour: GOLD, alpha: 0.2 + 0.3 * share });
  putTinted(glows, MISSILES.blast, chest, GOLD, 0.22 * share)
    .scaled(0.8 + 0.8 * share)
    .turned(time * 0.6 * liveliness());

  const middle = { x: place.x, y: place.y + ROSETTE_DROP };
  const size = 0.7 + 0.15 * share + 0.25 * recency(effects, 'streakGrew', 0.25) * liveliness();
  put(things, PADDLE_GEAR.rosette, middle).scaled(size);
  drawCount(things, play.streak, middle, size * 0.9);
}
