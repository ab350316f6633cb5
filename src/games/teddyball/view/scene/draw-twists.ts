/** The weather of each twist, and the warning before its spell. */

import { at } from '../../../../engine/lists.ts';
import { lerp } from '../../../../engine/maths.ts';
import { WHITE } from '../../../../kit/picture/brush.ts';
import { pulse, shownAt } from '../../../../kit/picture/motion.ts';
import { frostOf, lightRadiusOf, type Stretch } from '../../sim/queries.ts';
import type { Twist } from '../../sim/state.ts';
import { TWIST_ART } from '../art/badges.ts';
import { ICE, TWIST_COLOURS } from '../art/colours.ts';
import { STAGE } from '../art/design.ts';
import { LIGHTS } from '../art/lights.ts';
import type { Effects } from './effects.ts';
import {
  circling,
  fraction,
  march,
  type Painting,
  put,
  putTinted,
  QUARTER_TURN,
  scatter,
  shine,
} from './painting.ts';

const FIELD_MIDDLE = { x: STAGE.width / 2, y: (STAGE.ceiling + STAGE.height) / 2 };
const FIELD_REACH = {
  reach: (STAGE.right - STAGE.left) / 2,
  reachY: (STAGE.height - STAGE.ceiling) / 2,
};
/** Round the great clock of the Time Tortoise's backdrop. */
const DIAL_MIDDLE = { x: STAGE.width / 2, y: 290 };
const EDGE_REACH = 60;
const FLAKES = 36;
const FROST_SPACING = 26;
const FROST_HEIGHT = 130;

/** It dims only the backdrop: parts are dimmed one by one, and all else stays bright. */
export function drawDarkness(painting: Painting): void {
  const { state, ground, glows, darkness } = painting;
  if (darkness === 0) return;
  shine(ground, 'block', FIELD_MIDDLE, {
    ...FIELD_REACH,
    colour: '#020008',
    alpha: 0.92 * darkness,
  });
  const { balls } = state.table;
  const reach = lightRadiusOf(state);
  for (const ball of balls) {
    const place = shownAt(ball, painting.blend);
    const alpha = darkness / Math.sqrt(balls.length);
    shine(glows, 'glow', place, { reach: reach * 1.5, colour: '#ffd9b0', alpha: 0.7 * alpha });
    shine(glows, 'bubble', place, { reach, colour: '#ffe2b8', alpha: 0.12 * alpha });
  }
}

/** `spell` is how far the spell's look has faded in, from 0 to 1. */
export function drawTwist(painting: Painting, { spell }: Effects): void {
  const { state, glows, time } = painting;
  const { twist } = state.table;
  if (!twist) return;
  const isWarning = twist.stage === 'warning';
  if (isWarning) drawWarning(painting, twist);

  const alpha = isWarning ? 0.4 * pulse(time * 2) : twist.kind === 'darkness' ? 0 : 0.45 * spell;
  if (alpha > 0) {
    for (const side of [-1, 1]) {
      const x = FIELD_MIDDLE.x - side * (FIELD_REACH.reach - EDGE_REACH);
      const light = {
        ...FIELD_REACH,
        reach: side * EDGE_REACH,
        colour: TWIST_COLOURS[twist.kind],
        alpha,
      };
      shine(glows, 'edge', { x, y: FIELD_MIDDLE.y }, light);
    }
  }
  if (twist.kind === 'freeze' || twist.kind === 'storm') drawFalling(painting, twist, spell);
  if (twist.kind === 'slow-time' && spell > 0) drawClock(painting, twist, spell);
}

/** Snowflakes sink on to the marked stretch, and it strikes as they land. */
function drawFrost(
  { state, glows, signs, time }: Painting,
  { x, width }: Stretch,
  left: number,
): void {
  const { y } = state.rules.paddle;
  const middle = { x, y: STAGE.height - FROST_HEIGHT / 2 };
  const light = { reachY: FROST_HEIGHT / 2, colour: ICE };
  shine(glows, 'block', middle, { ...light, reach: width / 2, alpha: 0.5 - 0.3 * left });
  for (const side of [-1, 1]) {
    const edge = { ...middle, x: x + (side * width) / 2 };
    shine(signs, 'block', edge, { ...light, reach: 1.5, alpha: 0.6 + 0.4 * pulse(time * 2) });
  }
  const height = lerp(y, STAGE.height - FROST_HEIGHT, left);
  const ends = [-1, 1].map((side) => ({ x: x + (side * width) / 2, y: height }));
  march(at(ends, 0), at(ends, 1), { spacing: FROST_SPACING, travel: 0.5 }, (place) =>
    putTinted(signs, LIGHTS.snowflake, place, WHITE, 0.9)
      .scaled(0.8)
      .turned(time * 2),
  );
}

/** The twist's sign over the teddy or the frost, in a ring that closes as the spell nears. */
function drawWarning(painting: Painting, { kind, ticksLeft }: Twist): void {
  const { state, things, time } = painting;
  const { x, y } = shownAt(state.paddle, painting.blend);
  const frost = frostOf(state);
  const place = frost ? { x: frost.x, y: y - 112 } : { x, y: y - 96 };
  const left = Math.max(0, ticksLeft / state.rules.twists.warningTicks);
  if (frost) drawFrost(painting, frost, left);
  shine(things, 'ring', place, {
    reach: 24 + 34 * left,
    colour: TWIST_COLOURS[kind],
    alpha: 1.2 - left,
  });
  put(things, TWIST_ART[kind], place).scaled(1 + 0.15 * pulse(time * 2));
}

/** Snow or rain: a little always, and much in a spell. */
function drawFalling({ glows, time }: Painting, { kind }: Twist, spell: number): void {
  const isSnow = kind === 'freeze';
  for (let flake = 0; flake < FLAKES; flake++) {
    const size = 0.5 + scatter(flake + 99);
    const fallen = fraction(time * size * (isSnow ? 0.1 : 1.1) + scatter(flake));
    const drift = isSnow ? Math.sin(time + flake) * 14 : fallen * -120;
    const x = (STAGE.width * (flake + 0.5)) / (FLAKES - 2) + drift;
    const place = { x, y: lerp(STAGE.ceiling + 20, STAGE.height, fallen) };
    const alpha = (flake % 2 ? 0.2 : 0) + 0.45 * spell;
    if (alpha === 0) continue;
    putTinted(glows, isSnow ? LIGHTS.snowflake : LIGHTS.streak, place, '#c4dcff', alpha)
      .scaled(isSnow ? size * 0.55 : size * 1.3, size * 0.55)
      .turned(isSnow ? time + flake : QUARTER_TURN + 0.2);
  }
}

/** Its hand goes once round in a spell. */
function drawClock({ state, glows, blend }: Painting, twist: Twist, spell: number): void {
  const colour = TWIST_COLOURS['slow-time'];
  const ticksLeft = twist.stage === 'spell' ? twist.ticksLeft - blend : 0;
  const angle =
    (-2 * Math.PI * ticksLeft) / state.rules.twists.spells['slow-time'].ticks - QUARTER_TURN;
  putTinted(glows, LIGHTS.dial, DIAL_MIDDLE, colour, 0.4 * spell).scaled(2.3);
  putTinted(glows, LIGHTS.streak, circling(DIAL_MIDDLE, angle, 80), colour, 0.5 * spell)
    .scaled(-4.4, 3)
    .turned(angle);
}
