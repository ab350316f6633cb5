import type { Point } from '../../../../engine/collision.ts';
import { at } from '../../../../engine/lists.ts';
import { WHITE } from '../../../../kit/picture/brush.ts';
import type { Drawing } from '../../../../kit/picture/drawing.ts';
import { freshness, pulse, shownAt } from '../../../../kit/picture/motion.ts';
import type { SpriteLayer } from '../../../../kit/picture/sprite-layer.ts';
import type { Stamp } from '../../../../kit/picture/stamp.ts';
import { isShielded } from '../../sim/queries.ts';
import type { Part } from '../../sim/state.ts';
import {
  CAVE_COLOURS,
  CAVE_EYES,
  DIGIT_WIDTH,
  emblemScale,
  FUSE_TIP,
  NUMERALS,
} from '../art/blocks.ts';
import { colourOfPart, FIRE, GOLD, NIGHT } from '../art/colours.ts';
import { LIGHTS } from '../art/lights.ts';
import type { PlainKind } from '../art/pieces.ts';
import { drawBumper, drawMouth, drawPortal, drawTrack } from './draw-pinball.ts';
import { fraction, type Painting, put, putTinted, shine } from './painting.ts';
import { dimmed, type ShownPart } from './shown-part.ts';
import { brightnessOf, lightOn } from './sight.ts';

const SQUASH_TICKS = 10;
const SPAWNER_SHAKE_TICKS = 24;
/** A spawner's eyes swell for this long before it spawns. */
const SPAWN_NOTICE_TICKS = 50;
const GLEAM_SECONDS = 5;

export function drawParts(painting: Painting): void {
  const { state, palette, darkness } = painting;
  for (const part of state.table.parts) {
    const place = shownAt(part, painting.blend);
    const colour = colourOfPart(palette, part, part.baseHits);
    if (part.hidden) {
      drawHidden(painting, part, place, colour);
      continue;
    }
    const shown = { part, place, colour, brightness: brightnessOf(state, part, darkness) };
    const { kind } = part;
    if (kind === 'bumper') drawBumper(painting, shown);
    else if (kind === 'portal') drawPortal(painting, shown);
    else if (kind === 'spawner') drawSpawner(painting, shown);
    else if (part.radius > 0) drawMouth(painting, shown, kind);
    else drawBlock(painting, shown, kind);

    if (isShielded(state.table, part)) {
      dimmed(put(painting.things, painting.sprites.glassCase, place), shown.brightness);
    }
  }
  // Tracks pass over everything else.
  for (const part of state.table.parts) {
    if (part.kind === 'ramp' && !part.hidden) drawTrack(painting, part);
  }
}

function drawHidden(painting: Painting, part: Part, place: Point, colour: string): void {
  const { state, things, sprites } = painting;
  const alpha = 0.75 * lightOn(state, part);
  if (alpha === 0) return;
  if (part.radius > 0) shine(things, 'dashedRing', place, { reach: part.radius, colour, alpha });
  else putTinted(things, sprites.outline, place, colour, alpha);
}

function drawUnderglow({ glows }: Painting, shown: ShownPart, alpha: number): void {
  const { part, place, colour, brightness } = shown;
  const [reach, reachY] = [part.halfWidth * 1.9, part.halfHeight * 2.9];
  shine(glows, 'glow', place, { reach, reachY, colour, alpha: alpha * brightness });
}

/** A band of light that crosses the wall now and then. */
function gleamAt({ x, y }: Point, time: number): number {
  const front = fraction(time / GLEAM_SECONDS) * 4000;
  return Math.max(0, 1 - Math.abs(x + y - front) / 110);
}

export function drawCount(
  layer: SpriteLayer,
  count: number,
  { x, y }: Point,
  scale: number,
  brightness = 1,
): void {
  const digits = String(count);
  // Three must fit on the narrowest brick.
  const size = digits.length > 2 ? scale * 0.82 : scale;
  for (let index = 0; index < digits.length; index++) {
    const offset = (index - (digits.length - 1) / 2) * DIGIT_WIDTH * size;
    dimmed(layer.add(at(NUMERALS, Number(digits[index])), x + offset, y), brightness).scaled(size);
  }
}

function drawBlock(painting: Painting, shown: ShownPart, kind: PlainKind): void {
  const { state, sprites, things, lights, time } = painting;
  const { part, place, colour, brightness } = shown;
  const isLit = kind === 'explosive' && part.timer > 0;
  const hit = isLit ? 1 : freshness(painting.clock, part.touchedAt, SQUASH_TICKS);
  const squash = kind === 'steel' ? 0 : hit * 0.14;
  const art = sprites.partOf(kind, colour);
  const add = (drawing: Drawing): Stamp =>
    dimmed(put(things, drawing, place), brightness).scaled(1 + squash, 1 - squash);

  if (kind !== 'steel') drawUnderglow(painting, shown, 0.34);
  add(art);
  const wear = 1 - part.hits / part.fullHits;
  if (wear > 0) add(at(sprites.cracks, Math.ceil(wear * sprites.cracks.length) - 1));
  const scale = emblemScale(state.table.cell);
  if (part.hits > 1) drawCount(things, part.hits, place, scale * (1 + hit * 0.4), brightness);

  const flash = Math.max(hit * 0.8, 0.14 * gleamAt(place, time) * brightness);
  if (flash > 0)
    put(lights, art, place)
      .scaled(1 + squash, 1 - squash)
      .faded(flash);

  const flicker = pulse(time * 1.3 + part.id * 0.37);
  if (kind === 'prize') {
    const corner = { x: place.x + 8 * scale, y: place.y - 7 * scale };
    putTinted(lights, LIGHTS.twinkle, corner, WHITE, brightness).scaled(flicker * scale * 0.8);
  } else if (isLit) {
    const tip = { x: place.x + FUSE_TIP.x * scale, y: place.y + FUSE_TIP.y * scale };
    shine(lights, 'glow', tip, { reach: 34 * scale, colour: FIRE, alpha: 1 });
    putTinted(lights, LIGHTS.twinkle, tip, GOLD)
      .scaled(1.6 * scale)
      .turned(time * 20);
  }
}

function drawSpawner(painting: Painting, shown: ShownPart): void {
  const { state, sprites, things, lights, time } = painting;
  const { part, brightness } = shown;
  const scale = emblemScale(state.table.cell);
  const hit = freshness(painting.clock, part.touchedAt, SPAWNER_SHAKE_TICKS);
  const x = shown.place.x + Math.sin(time * 70) * 5 * hit;
  const { y } = shown.place;
  const stage = part.hits === 1 ? 2 : Number(part.hits / part.fullHits < 0.7);
  const colour = at(CAVE_COLOURS, stage);
  const cave = at(sprites.caves, stage);

  drawUnderglow(painting, { ...shown, colour }, 0.8);
  dimmed(things.add(cave, x, y), brightness);
  if (hit > 0) lights.add(cave, x, y).faded(hit);
  const stirring = Math.max(0, 1 - part.timer / SPAWN_NOTICE_TICKS);
  const isBlinking = fraction(time / 3 + part.id * 0.3) < 0.04;
  const size = scale * (1 + stirring * 0.45);
  things
    .add(CAVE_EYES, x + Math.sin(time + part.id) * 3 * scale, y)
    .scaled(size, isBlinking ? 0.2 : size);

  const reach = part.halfWidth * 0.66;
  const left = (reach * part.hits) / part.fullHits;
  const barY = y + part.halfHeight - 3 * scale;
  shine(
    things,
    'block',
    { x, y: barY },
    { reach: reach + 1, reachY: 3 * scale, colour: NIGHT, alpha: 1 },
  );
  const health = { reach: left, reachY: 1.8 * scale, colour: stage ? colour : '#5ff07a', alpha: 1 };
  shine(things, 'block', { x: x - reach + left, y: barY }, health);
}
