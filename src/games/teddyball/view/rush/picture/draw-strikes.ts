/** Blasts, lightning and struck lines, for the moment that each lasts. */

import { distance } from '../../../../../engine/collision.ts';
import { at, removeWhere } from '../../../../../engine/lists.ts';
import { lerp } from '../../../../../engine/maths.ts';
import { WHITE } from '../../../../../kit/picture/brush.ts';
import { freshness } from '../../../../../kit/picture/motion.ts';
import type { EventOf } from '../../../sim/events.ts';
import { hasPair } from '../../../sim/rush/queries.ts';
import type { Source } from '../../../sim/rush/state.ts';
import { FIRE } from '../../art/colours.ts';
import { LIGHT_REACH, LIGHTS } from '../../art/lights.ts';
import type { Effects } from '../../scene/effects.ts';
import {
  circling,
  march,
  type Painting,
  put,
  putTinted,
  QUARTER_TURN,
  scatter,
  shine,
} from '../../scene/painting.ts';
import { MISSILES } from './art/missiles.ts';
import { colourOfSource, drawBar, endsOf, glare, type RushPainting } from './looks.ts';
import { memoryOf, type Strike, type StrikeEvent } from './memory.ts';

const SECONDS: Readonly<Record<Strike['type'], number>> = {
  blasted: 0.45,
  zapped: 0.3,
  lineStruck: 0.5,
};
/** Of each type at once. The oldest gives way. */
const MOST_STRIKES = 6;
const KINK_SPACING = 17;
const KINK_REACH = 12;
const STITCH_SPACING = 14;

const COLOURS: Partial<Record<Source, string>> = {
  cherryBomb: '#ff4f6e',
  comet: '#5fd4ff',
  poppers: '#ff8ae0',
  crosshair: FIRE,
  thunderGate: '#c9a0ff',
  battery: '#7fe8ff',
};

export function rememberStrike(effects: Effects, event: StrikeEvent): void {
  const { strikes } = memoryOf(effects);
  const alike = strikes.filter(({ type }) => type === event.type);
  if (alike.length === MOST_STRIKES) removeWhere(strikes, (strike) => strike === alike[0]);
  strikes.push({ ...event, at: effects.time });
}

export function drawStrikes(painting: RushPainting, effects: Effects): void {
  const { strikes } = memoryOf(effects);
  removeWhere(strikes, ({ at, type }) => effects.time - at >= SECONDS[type]);
  for (const strike of strikes) {
    const left = freshness(effects.time, strike.at, SECONDS[strike.type]);
    const colour = COLOURS[strike.source] ?? colourOfSource(painting.state.rush, strike.source);
    if (strike.type === 'blasted') drawBlast(painting, strike, colour, left);
    else if (strike.type === 'zapped') drawLightning(painting, strike, colour, left);
    else drawLine(painting, strike, colour, left);
  }
}

/** Its ring stands at its true reach from first to last. */
function drawBlast(
  painting: Painting,
  blast: EventOf<'blasted'>,
  colour: string,
  left: number,
): void {
  const { things, glows } = painting;
  const { radius } = blast;
  const size = (radius / LIGHT_REACH) * (1 - 0.5 * left ** 6);
  const heat = left * (0.3 + 0.7 * glare());
  shine(glows, 'glow', blast, { reach: radius * 1.8, colour, alpha: 0.5 * left * glare() });
  putTinted(things, MISSILES.blast, blast, colour, 1.1 * heat)
    .scaled(size)
    .turned(blast.x);
  putTinted(things, MISSILES.blast, blast, '#ffe9a0', heat)
    .scaled(size * 0.6 * left)
    .turned(blast.y);
  shine(things, 'ring', blast, { reach: radius, colour, alpha: 2 * left });
}

function drawLightning(
  painting: Painting,
  bolt: EventOf<'zapped'>,
  colour: string,
  left: number,
): void {
  const { things, glows } = painting;
  const { from } = bolt;
  const kinks = Math.max(3, Math.round(distance(from, bolt) / KINK_SPACING));
  const across = Math.atan2(bolt.y - from.y, bolt.x - from.x) + QUARTER_TURN;
  const corners = Array.from({ length: kinks + 1 }, (_, kink) => {
    const place = { x: lerp(from.x, bolt.x, kink / kinks), y: lerp(from.y, bolt.y, kink / kinks) };
    const swerve = 2 * scatter(kink + bolt.x + bolt.y) - 1;
    return circling(place, across, kink % kinks === 0 ? 0 : swerve * KINK_REACH);
  });
  const core = { reach: 1, colour: WHITE, alpha: 2 * left * glare() };
  for (const light of [{ reach: 1.2 + 1.8 * left, colour, alpha: 1.6 * left }, core]) {
    for (let kink = 0; kink < kinks; kink++)
      drawBar(things, at(corners, kink), at(corners, kink + 1), light);
  }
  shine(glows, 'glow', bolt, { reach: 70, colour, alpha: left * glare() });
  putTinted(things, LIGHTS.twinkle, bolt, colour, 2 * left).scaled(2 * left);
}

/** The whole line is hurt at once. Its spearheads only show which way it ran. */
function drawLine(
  painting: RushPainting,
  strike: EventOf<'lineStruck'>,
  colour: string,
  left: number,
): void {
  const { state, things, glows } = painting;
  const ends = endsOf(state, strike, strike.line);
  const reach = state.rush.rules.gear.lineWidth / 2;
  const isKnitted =
    strike.source === 'knitting' || (strike.source === 'skewer' && hasPair(state, 'knitting'));
  drawBar(glows, ...ends, { reach: reach * 1.6, colour, alpha: 0.6 * left * glare() });
  drawBar(things, ...ends, { reach, colour, alpha: 0.4 * left });
  drawBar(things, ...ends, { reach: 3 * left, colour: WHITE, alpha: 2 * left * glare() });

  const flown = Math.min(1, 0.1 + (1 - left) * 3);
  for (const end of ends) {
    if (distance(strike, end) < 2 * reach) continue;
    const tip = { x: lerp(strike.x, end.x, flown), y: lerp(strike.y, end.y, flown) };
    if (isKnitted) {
      march(strike, tip, { spacing: STITCH_SPACING, travel: 0 }, (place) =>
        put(things, MISSILES.stitch, place).faded(1.3 * left),
      );
    }
    putTinted(things, MISSILES.spearhead, tip, colour, 3 * left)
      .scaled(1.2)
      .turned(Math.atan2(end.y - strike.y, end.x - strike.x));
  }
}
