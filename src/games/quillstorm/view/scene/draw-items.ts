import { clamp } from '../../../../engine/maths.ts';
import { frameAt, pulse, shownAt } from '../../../../kit/picture/motion.ts';
import type { Drop } from '../../sim/state.ts';
import { ITEM_ART } from '../art/items/index.ts';
import type { Painting } from './painting.ts';
import { COLOURS, mixColours } from './palette.ts';
import { ITEM } from './sprites.ts';

const WARNING_FLASHES = 5;
/** Orbs run from cyan at this much XP to gold at that. */
const SMALL_ORB = 5;
const LARGE_ORB = 50;
/** More quills than this lose their trails and begin to fade, so that a storm hides no enemy. */
const MOST_TRAILS = 80;
const FAINTEST_QUILLS = 0.25;
/** Among more drops than this only chests glow, or a heap would burn white. */
const MOST_GLOWS = 40;

export function drawQuills({ state, actors, glows, blend }: Painting): void {
  const withTrails = state.quills.length <= MOST_TRAILS;
  const alpha = clamp(Math.sqrt(MOST_TRAILS / state.quills.length), FAINTEST_QUILLS, 1);
  for (const quill of state.quills) {
    const { x, y } = shownAt(quill, blend);
    const art = quill.owner === 'player' ? ITEM.quill : ITEM.companionQuill;
    actors
      .add(art, x, y)
      .scaled(quill.size * 1.1, quill.size * 1.3)
      .turned(quill.angle)
      .faded(alpha);
    if (!withTrails) continue;

    const back = 20 / quill.speed;
    glows
      .add(ITEM.spark, x - quill.vx * back, y - quill.vy * back)
      .scaled(3.2, 1.5 * quill.size)
      .turned(quill.angle)
      .tinted(state.stats.blast > 0 ? COLOURS.fire : COLOURS.cream, 0.45);
  }
}

/** Dims five times between its warning and its end. */
export function visibilityOf(drop: Drop): number {
  const { warningTicks, lifeTicks } = drop.row;
  if (drop.age < warningTicks || drop.pulled) return 1;
  return (
    1 - 0.85 * pulse((WARNING_FLASHES * (drop.age - warningTicks)) / (lifeTicks - warningTicks))
  );
}

export function drawDrops(painting: Painting): void {
  const { state, actors, blend } = painting;
  const withGlows = state.drops.length <= MOST_GLOWS;
  for (const drop of state.drops) {
    const place = shownAt(drop, blend);
    const time = painting.time + drop.x / 100;
    const alpha = visibilityOf(drop);
    const beat = pulse(time * 1.5);

    if (drop.kind === 'xp') {
      const richness = Math.sqrt(clamp((drop.amount - SMALL_ORB) / (LARGE_ORB - SMALL_ORB), 0, 1));
      const colour = mixColours(COLOURS.cyan, COLOURS.gold, richness);
      if (withGlows)
        painting.glows.addGlow(ITEM.glow, place, 20 + 18 * richness, colour, 0.6 * alpha);
      actors
        .add(ITEM.xpOrb, place.x, place.y - 2 * beat)
        .scaled(0.9 + 0.7 * richness)
        .tinted(colour, alpha);
    } else if (drop.kind === 'quills') {
      if (withGlows)
        painting.glows.addGlow(ITEM.glow, place, 30 + 14 * beat, COLOURS.cyan, 0.55 * alpha);
      actors
        .add(ITEM.quillPickup, place.x, place.y - 4 * beat)
        .scaled(1.15)
        .faded(alpha);
    } else {
      painting.glows.addGlow(ITEM.glow, place, 60 + 16 * beat, COLOURS.gold, 0.45 * alpha);
      actors.add(frameAt(ITEM_ART.chest, time * 2), place.x, place.y).faded(alpha);
    }
  }
}
