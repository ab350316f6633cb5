import { distance, type Point } from '../../../../../engine/collision.ts';
import { comfort } from '../../../../../kit/comfort.ts';
import { WHITE } from '../../../../../kit/picture/brush.ts';
import type { SpriteLayer } from '../../../../../kit/picture/sprite-layer.ts';
import type { PerkId } from '../../../rules/perks.ts';
import { perkOf } from '../../../sim/rush/queries.ts';
import type { Rush, RushState, Source } from '../../../sim/rush/state.ts';
import { colourOfPart } from '../../art/colours.ts';
import { PALETTES } from '../../art/palettes.ts';
import { type Light, type Painting, shine } from '../../scene/painting.ts';
import { FAMILY_LOOKS } from '../families.ts';

export interface RushPainting extends Painting {
  readonly state: RushState;
}

/** A pair has the colour of its first perk. */
export function colourOfSource({ rules }: Rush, source: Source): string {
  const id = rules.pairs.find((pair) => pair.id === source)?.of[0] ?? (source as PerkId);
  return FAMILY_LOOKS[perkOf(rules, id).family].colour;
}

/** White while any colour will do. */
export function sockColourOf({ rush, table }: RushState): string {
  const { sock } = rush.play;
  return sock ? colourOfPart(PALETTES[table.world.id], sock, sock.baseHits) : WHITE;
}

/** The share of its light that a sudden thing may have. Its shape shows even with flashes off. */
export function glare(): number {
  return comfort.peek().flashes;
}

/** The share of its swing that a thing may have which moves only for show. */
export function liveliness(): number {
  return comfort.peek().shake;
}

/** A straight bar of this half width. */
export function drawBar(
  layer: SpriteLayer,
  from: Point,
  to: Point,
  { reach, colour, alpha }: Light,
): void {
  const middle = { x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 };
  const light = { reach: distance(from, to) / 2, reachY: reach, colour, alpha };
  shine(layer, 'block', middle, light).turned(Math.atan2(to.y - from.y, to.x - from.x));
}

/** The two ends of the table's row or column through a place. */
export function endsOf(
  { rules }: RushState,
  { x, y }: Point,
  line: 'row' | 'column',
): [Point, Point] {
  const { left, right, ceiling } = rules.table;
  if (line === 'row')
    return [
      { x: left, y },
      { x: right, y },
    ];
  return [
    { x, y: rules.paddle.y },
    { x, y: ceiling },
  ];
}
