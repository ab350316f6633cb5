/** The teddy's gear. Each piece swells and glows when its perk acts. */

import { at, keysOf } from '../../../../../engine/lists.ts';
import { rgbOf } from '../../../../../kit/picture/colour.ts';
import type { Drawing } from '../../../../../kit/picture/drawing.ts';
import type { Stamp } from '../../../../../kit/picture/stamp.ts';
import type { Rush, Source } from '../../../sim/rush/state.ts';
import { type Joint, jointOn, teddyPose } from '../../scene/draw-teddy.ts';
import type { Effects } from '../../scene/effects.ts';
import { put, shine } from '../../scene/painting.ts';
import { HATS } from './art/hats.ts';
import { HELD } from './art/held.ts';
import { BEHIND_HEAD, ON_BACK, ON_BODY, ON_FACE, ON_HEAD, ON_LEGS } from './art/worn.ts';
import { colourOfSource, glare, liveliness, type RushPainting, sockColourOf } from './looks.ts';
import { recency } from './memory.ts';

type Wardrobe = Partial<Record<Source, Drawing>>;

const ACT_SECONDS = 0.45;
const PAW_REACH = 16;
const HAT_LINE = -14;
const HELD_TILT = 0.6;
/** Where what his paws have no room for is stuck behind him, and at what tilt, on the right. */
const STOWED = [
  { x: 17, y: -42, tilt: 0.75 },
  { x: 10, y: -54, tilt: 0.42 },
] as const;

/** In the order in which they were got. */
function ownedOf<Id extends Source>(
  { build, pairs }: Rush,
  set: Partial<Record<Id, unknown>>,
): Id[] {
  return [...keysOf(build), ...pairs].filter((id): id is Id => id in set);
}

/** A `side` of -1 mirrors it. */
export function drawGear(
  { state, things, glows }: RushPainting,
  effects: Effects,
  source: Source,
  art: Drawing,
  joint: Joint,
  side = 1,
): Stamp {
  const act = recency(effects, source, ACT_SECONDS);
  const size = 1 + 0.25 * act * liveliness();
  if (act > 0) {
    const middle = jointOn(
      joint,
      side * (art.width / 2 - art.originX),
      art.height / 2 - art.originY,
    );
    const colour = colourOfSource(state.rush, source);
    shine(glows, 'glow', middle, { reach: 44, colour, alpha: 0.7 * act * glare() });
  }
  return put(things, art, joint)
    .scaled(side * size, size)
    .turned(joint.angle);
}

function drawWorn(painting: RushPainting, effects: Effects, set: Wardrobe, joint: Joint): void {
  for (const id of keysOf(set)) {
    const art = set[id];
    if (art && id in painting.state.rush.build) drawGear(painting, effects, id, art, joint);
  }
}

export function drawBehindTeddy(painting: RushPainting, effects: Effects): void {
  const { body, head } = teddyPose(painting, effects);
  ownedOf(painting.state.rush, HELD)
    .slice(2)
    .forEach((id, index) => {
      const side = index % 2 ? -1 : 1;
      const { x, y, tilt } = at(STOWED, Math.floor(index / 2) % STOWED.length);
      const joint = jointOn(body, side * x, y, body.angle + side * tilt);
      drawGear(painting, effects, id, HELD[id], joint, side);
    });
  drawWorn(painting, effects, ON_BACK, body);
  drawWorn(painting, effects, BEHIND_HEAD, head);
}

export function drawOnTeddy(painting: RushPainting, effects: Effects): void {
  const { rush } = painting.state;
  const { body, head, face, legs, arms } = teddyPose(painting, effects);
  legs.forEach((leg, index) => {
    if (rush.build.socks) {
      drawGear(painting, effects, 'socks', ON_LEGS.socks, leg).tinted(
        rgbOf(sockColourOf(painting.state)),
      );
    }
    if (rush.build.kickers)
      drawGear(painting, effects, 'kickers', ON_LEGS.kickers, leg, index ? 1 : -1);
  });
  drawWorn(painting, effects, ON_BODY, body);
  drawWorn(painting, effects, ON_HEAD, head);
  drawWorn(painting, effects, ON_FACE, face);

  let brim = jointOn(head, 0, HAT_LINE);
  for (const id of ownedOf(rush, HATS)) {
    drawGear(painting, effects, id, HATS[id].art, brim);
    brim = jointOn(brim, 0, -HATS[id].rise, brim.angle - 0.25 * effects.sway * liveliness());
  }

  ownedOf(rush, HELD)
    .slice(0, 2)
    .forEach((id, index) => {
      const side = index ? -1 : 1;
      const paw = jointOn(at(arms, 1 - index), 0, PAW_REACH, body.angle + side * HELD_TILT);
      drawGear(painting, effects, id, HELD[id], paw, side);
    });
}
