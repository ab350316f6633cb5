/** What perks make of the pinball parts and the enemies, and whose a fitted part is. */

import type { Point } from '../../../../../engine/collision.ts';
import { seconds } from '../../../../../engine/time.ts';
import type { Drawing } from '../../../../../kit/picture/drawing.ts';
import { pulse, shownAt } from '../../../../../kit/picture/motion.ts';
import type { PerkId } from '../../../rules/perks.ts';
import { hasPair } from '../../../sim/rush/queries.ts';
import type { Part } from '../../../sim/state.ts';
import { DRAWN } from '../../art/design.ts';
import { circling, type Painting, put, putTinted, shine } from '../../scene/painting.ts';
import { brightnessOf } from '../../scene/sight.ts';
import { FAMILY_LOOKS } from '../families.ts';
import { CHARMS } from './art/charms.ts';
import { HATS } from './art/hats.ts';
import { HELD } from './art/held.ts';
import { MARKS } from './art/marks.ts';
import { PELLETS } from './art/missiles.ts';
import { ON_BODY, ON_FACE } from './art/worn.ts';
import { colourOfSource, type RushPainting } from './looks.ts';

const BADGE_ROOM = 19;

const EMBLEMS: Partial<Record<PerkId, Drawing>> = {
  splitters: MARKS.split,
  popGuns: PELLETS.dart.art,
  battery: CHARMS.bolt,
  rampKit: HATS.rampKit.art,
  cannon: HELD.cannon,
  wildfire: MARKS.flame,
  kegs: ON_BODY.kegs,
  shrapnel: PELLETS.shard.art,
  magnet: HELD.magnet,
  gang: ON_FACE.gang,
};

export function drawFittedParts(painting: RushPainting): void {
  const { state, things, time } = painting;
  const { table, rush } = state;
  for (const part of table.parts) {
    if (part.kind === 'brick' || part.hidden) continue;
    const place = shownAt(part, painting.blend);
    if (part.kind === 'bumper') drawBumperGear(painting, part, place);
    if (part.kind === 'portal' && hasPair(state, 'thunderGate')) {
      things.add(MARKS.cloud, place.x, place.y - part.radius - 12 + 2 * Math.sin(time * 2));
    }
    if (part.kind === 'ramp' && hasPair(state, 'wizard')) drawEnchantment(painting, place);
    const isGangs = part.kind === 'prize' && rush.power.gang > 0;
    const owner = rush.way.fittedBy[part.id] ?? (isGangs ? 'gang' : undefined);
    if (owner) drawBadge(painting, part, place, owner);
  }
  if (!hasPair(state, 'wizard')) return;
  for (const { side, hitsToGo } of table.kickbacks) {
    const x = state.rules.table[side] + (side === 'left' ? 20 : -20);
    if (hitsToGo === 0) drawEnchantment(painting, { x, y: state.rules.table.floor - 22 });
  }
}

/** On every bumper, since these perks work on them all. */
function drawBumperGear({ state, things, time }: RushPainting, bumper: Part, place: Point): void {
  const { power, play } = state.rush;
  const size = bumper.radius / DRAWN.bumperRadius;
  if (power.popGuns > 0)
    put(things, MARKS.corks, place)
      .scaled(size)
      .turned(time * 0.8);
  if (hasPair(state, 'pachinko'))
    put(things, MARKS.pins, place)
      .scaled(size)
      .turned(time * 0.8);
  if (power.splitters > 0 && state.table.clock - play.splitAt >= seconds(power.splitters)) {
    const { colour } = FAMILY_LOOKS.swarm;
    shine(things, 'ring', place, { reach: bumper.radius + 2 + 3 * pulse(time), colour, alpha: 1 });
    put(things, MARKS.split, place).scaled(size);
  }
}

function drawEnchantment({ things, time }: Painting, middle: Point): void {
  for (const start of [0, 2.1, 4.2]) {
    put(things, CHARMS.spell, circling(middle, start + time * 2, 27))
      .scaled(0.33)
      .turned(time);
  }
}

function drawBadge(painting: RushPainting, part: Part, place: Point, owner: PerkId): void {
  const { state, things, darkness } = painting;
  const art = EMBLEMS[owner];
  if (!art) return;
  const alpha = brightnessOf(state, part, darkness);
  const x = place.x + (part.radius > 0 ? part.radius : part.halfWidth - 9);
  const y = place.y + part.radius;
  putTinted(things, MARKS.badge, { x, y }, colourOfSource(state.rush, owner), alpha).scaled(0.9);
  const size = Math.min(0.75, BADGE_ROOM / Math.min(art.width, 36));
  const offset = { x: art.originX - art.width / 2, y: art.originY - art.height / 2 };
  things
    .add(art, x + offset.x * size, y + offset.y * size)
    .scaled(size)
    .faded(alpha);
}

/** An enemy that would burst wears a party hat, and a piñata a paper ruff too. */
export function drawPartyGuests({ state, things, blend }: RushPainting): void {
  if (state.rush.power.poppers === 0) return;
  for (const enemy of state.table.enemies) {
    if (enemy.faded || enemy.age < 0) continue;
    const { x, y } = shownAt(enemy, blend);
    things
      .add(HATS.poppers.art, x + 3, y - enemy.height / 2)
      .scaled(0.65)
      .turned(0.25);
    if (hasPair(state, 'pinata')) {
      things.add(MARKS.frill, x, y + enemy.height / 2 - 2).scaled(enemy.width / 38, 1);
    }
  }
}
