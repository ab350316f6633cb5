/** What shows a hero's rule, besides its own figure. */
import type { Point } from '../../../../../engine/collision.ts';
import { at } from '../../../../../engine/lists.ts';
import { clamp, lerp, signOf } from '../../../../../engine/maths.ts';
import { pulse, shownAt } from '../../../../../kit/picture/motion.ts';
import { pointedAt } from '../../../sim/ascent/heroes/mother.ts';
import { AIRBORNE } from '../../../sim/physics.ts';
import type { AscentPainting } from '../../pack.ts';
import { addBeam, figurePlace } from '../../scene/painting.ts';
import { COLOURS } from '../../scene/palette.ts';
import { ITEM } from '../../scene/sprites.ts';
import { PROPS } from './props.ts';

/** A drop of more quills than this is drawn as a sheaf of three. */
const MOST_IN_ONE = 4;
const SHEAF = [-0.5, 0.5, 0];
const SINGLE = [0];
const SIGHT_START = 50;
const SHORTEST_SIGHT = 200;
const LONGEST_SIGHT = 1100;
const BRACKETS_SIZE = 44;
const DAZE_STARS = 3;

export function drawFallenQuills({ state, actors, glows, blend, time }: AscentPainting): void {
  const row = state.ascent.hero.gleaning?.drop;
  for (const drop of state.drops) {
    if (drop.row !== row) continue;
    const { x, y } = shownAt(drop, blend);
    const hasLanded = drop.surface !== AIRBORNE && !drop.pulled;
    // Each stands askew in its own way, by where it fell.
    const angle = hasLanded ? -Math.PI / 2 + Math.sin(drop.x) * 0.45 : time * 12 + drop.age;
    for (const splay of drop.amount > MOST_IN_ONE ? SHEAF : SINGLE) {
      actors.add(at(PROPS.fallenQuill, 0), x + splay * 12, y - 4).turned(angle + splay);
    }
    glows.addGlow(ITEM.glow, { x, y }, 18, COLOURS.cyan, 0.2 + 0.2 * pulse(time + drop.x));
  }
}

export function drawBroodSigns(painting: AscentPainting): void {
  const { state, overlay, actors, blend, time } = painting;
  for (const young of state.companions) {
    if (young.dazedTicks === 0) continue;
    const { x, y } = shownAt(young, blend);
    for (let star = 0; star < DAZE_STARS; star++) {
      const angle = time * 5 + (star * 2 * Math.PI) / DAZE_STARS;
      actors
        .add(ITEM.star, x + Math.cos(angle) * 14, y - 22 + Math.sin(angle) * 4)
        .scaled(0.8)
        .tinted(COLOURS.gold);
    }
  }

  const { hero, stance } = state.ascent;
  const target = hero.brooding && !state.death && pointedAt(state, hero.brooding);
  if (!target) return;
  const { x, y } = shownAt(target, blend);
  const size = Math.max(target.width, target.height) / BRACKETS_SIZE;
  overlay
    .add(at(PROPS.brackets, 0), x, y)
    .scaled(size * (stance.isDugIn ? 1 + 0.08 * pulse(time * 3) : 1.2))
    .faded(stance.isDugIn ? 1 : 0.6);
}

export function drawHeld(painting: AscentPainting): void {
  const { state } = painting;
  if (state.death) return;
  const place = figurePlace(painting);
  if (state.ascent.hero.charging) drawBow(painting, place);
  if (state.ascent.hero.brooding) drawCrook(painting, place);
}

function drawBow({ state, overlay, lights, time }: AscentPainting, place: Point): void {
  const { aim } = state.player;
  const { draw } = state.ascent.stance;
  const along = (reach: number): Point => ({
    x: place.x + Math.cos(aim) * reach,
    y: place.y + Math.sin(aim) * reach,
  });
  overlay
    .add(at(PROPS.bow, Math.ceil(draw * (PROPS.bow.length - 1))), place.x, place.y)
    .turned(aim);
  if (draw === 0) return;

  const toFloor =
    Math.sin(aim) > 0 ? (state.rules.world.floorY - place.y) / Math.sin(aim) : Infinity;
  const reach = clamp(
    lerp(SHORTEST_SIGHT, LONGEST_SIGHT, draw),
    SIGHT_START,
    Math.max(SIGHT_START, toFloor),
  );
  const isFull = draw === 1;
  const point = along(SIGHT_START);
  addBeam(
    lights,
    point,
    along(reach),
    isFull ? 7 : 4,
    isFull ? COLOURS.gold : COLOURS.cream,
    0.25 + 0.5 * draw,
  );
  if (isFull)
    overlay
      .add(ITEM.star, point.x, point.y)
      .scaled(1.8)
      .turned(time * 6)
      .tinted(COLOURS.gold);
}

function drawCrook({ state, overlay }: AscentPainting, { x, y }: Point): void {
  const { aim } = state.player;
  const facing = signOf(Math.cos(aim));
  const angle = state.ascent.stance.isDugIn ? aim : -Math.PI / 2 + facing * 0.14;
  overlay
    .add(at(PROPS.crook, 0), x + facing * 26, y + 3)
    .scaled(1, facing)
    .turned(angle);
}
