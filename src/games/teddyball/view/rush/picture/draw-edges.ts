/** What perks make of the rails and the floor. */

import type { Point } from '../../../../../engine/collision.ts';
import { pulse } from '../../../../../kit/picture/motion.ts';
import type { Side } from '../../../level/level.ts';
import { hasPair } from '../../../sim/rush/queries.ts';
import type { RushState } from '../../../sim/rush/state.ts';
import { DANGER } from '../../art/colours.ts';
import type { Effects } from '../../scene/effects.ts';
import { march, put, putTinted, scatter, shine } from '../../scene/painting.ts';
import { FAMILY_LOOKS } from '../families.ts';
import { CHARMS } from './art/charms.ts';
import { MARKS, NET_WIDTH } from './art/marks.ts';
import { FRIENDLY_FLAME } from './art/toys.ts';
import { liveliness, type RushPainting } from './looks.ts';
import { recency } from './memory.ts';

const RAIL_GLOW = 34;

function alongRail(
  { rules }: RushState,
  side: Side,
  spacing: number,
  visit: (place: Point, inward: number) => void,
): void {
  const x = rules.table[side];
  const [top, bottom] = [
    { x, y: rules.table.ceiling },
    { x, y: rules.table.floor },
  ];
  march(top, bottom, { spacing, travel: 0.5 }, (place) => visit(place, side === 'left' ? 1 : -1));
}

export function drawEdges(painting: RushPainting, effects: Effects): void {
  const { state } = painting;
  const { power, play } = state.rush;
  if (power.hotRail > 0) drawHotRail(painting);
  for (const side of ['left', 'right'] as const) {
    const isForbidden = power.hotRail > 0 && side === play.hotRail && !hasPair(state, 'firewall');
    if (power.bankShot > 0 && !isForbidden) drawCushion(painting, side);
  }
  drawNet(painting, effects);
}

/** Red and crossed out while it ends a streak; as a Firewall, blue and inviting. */
function drawHotRail({ state, glows, things, time }: RushPainting): void {
  const side = state.rush.play.hotRail;
  const { ceiling, height } = state.rules.table;
  const isFriendly = hasPair(state, 'firewall');
  const colour = isFriendly ? FRIENDLY_FLAME : DANGER;
  const x = state.rules.table[side];
  const y = (ceiling + height) / 2;
  const reachY = (height - ceiling) / 2;
  const reach = side === 'left' ? RAIL_GLOW : -RAIL_GLOW;
  shine(
    glows,
    'edge',
    { x: x + reach, y },
    { reach, reachY, colour, alpha: 0.7 + 0.2 * pulse(time) },
  );

  alongRail(state, side, 19, (place, inward) => {
    const size = 0.65 + 0.4 * pulse(time * 1.5 + scatter(place.y));
    put(things, isFriendly ? MARKS.friendlyFlame : MARKS.flame, place)
      .scaled(inward * 0.9, size)
      .turned(inward * 0.9);
  });
  shine(things, 'block', { x, y }, { reach: 3, reachY, colour, alpha: 1 });
  if (!isFriendly)
    alongRail(state, side, 100, (place) => put(things, MARKS.cross, place).scaled(1.2));
}

/** A billiard table's diamonds, or a Buzz Saw's grinding wheels. */
function drawCushion({ state, things, time }: RushPainting, side: Side): void {
  const hasSaws = hasPair(state, 'buzzSaw');
  alongRail(state, side, hasSaws ? 120 : 60, ({ x, y }, inward) => {
    if (hasSaws) {
      things
        .add(CHARMS.saw, x - inward * 4, y)
        .scaled(0.5)
        .turned(inward * time * 6);
    } else {
      putTinted(things, CHARMS.diamond, { x, y }, FAMILY_LOOKS.aim.colour).scaled(1.3);
    }
  });
}

/** It is up while it is ready, and springs as it is spent. */
function drawNet({ state, ground }: RushPainting, effects: Effects): void {
  const { power, play } = state.rush;
  const spent = recency(effects, 'safetyNet', 0.6);
  const isReady = power.safetyNet > 0 && play.streak >= power.safetyNet;
  if (!isReady && (spent === 0 || state.rush.choice || !state.table.isStarted)) return;
  const { left, right, floor } = state.rules.table;
  const count = Math.round((right - left) / NET_WIDTH);
  const each = (right - left) / count;
  for (let mesh = 0.5; mesh < count; mesh++) {
    const spring = 12 * spent * Math.sin(spent * 14) * Math.sin((mesh / count) * Math.PI);
    ground
      .add(MARKS.net, left + mesh * each, floor - 2 + spring * liveliness())
      .scaled(each / NET_WIDTH, 1)
      .faded(isReady ? 1 : 2 * spent);
  }
}
