import { clamp } from '../../../../engine/maths.ts';
import { frameAt, pulse, shownAt } from '../../../../kit/picture/motion.ts';
import type { LootRules } from '../../rules/loot.ts';
import type { Drop } from '../../sim/state.ts';
import { ITEM_ART } from '../art/items/index.ts';
import { DROP_SIZES, QUILL_SIZE } from '../art/sizes.ts';
import { ascentPack } from '../pack.ts';
import type { Painting } from './painting.ts';
import { COLOURS, mixColours } from './palette.ts';
import { ITEM } from './sprites.ts';

const WARNING_FLASHES = 5;
/** More quills than this lose their trails. */
const MOST_TRAILS = 40;
/** Among more drops than this only chests glow, or a heap would burn white. */
const MOST_GLOWS = 40;

export function drawQuills({ state, actors, glows, blend, ownAlpha, attire }: Painting): void {
  const withTrails = state.quills.length <= MOST_TRAILS;
  const length = state.rules.quills.length / QUILL_SIZE.width;
  const thickness = state.rules.quills.thickness / QUILL_SIZE.height;
  for (const quill of state.quills) {
    // What a power throws has a picture of its own.
    if (quill.missile) continue;
    const { x, y } = shownAt(quill, blend);
    const plain = quill.owner === 'player' ? (attire?.quill ?? ITEM.quill) : ITEM.companionQuill;
    const art = (state.ascent && ascentPack().quillArtOf(state.powers, quill)) ?? plain;
    actors
      .add(art, x, y)
      .scaled(quill.size * 1.1 * length, quill.size * 1.3 * thickness)
      .pointed(quill.vx / quill.speed, quill.vy / quill.speed)
      .faded(ownAlpha);
    if (!withTrails) continue;

    const back = 20 / quill.speed;
    glows
      .add(ITEM.spark, x - quill.vx * back, y - quill.vy * back)
      .scaled(3.2, 1.5 * quill.size * thickness)
      .turned(quill.angle)
      .tinted(state.stats.blast > 0 ? COLOURS.fire : COLOURS.cream, 0.45 * ownAlpha);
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

/** From 0, for a plain orb of the first wave, to 1, for what a boss would drop there. */
function richnessOf({ xp, bossXpFactor }: LootRules, orb: Drop): number {
  const span = Math.max(1, xp * bossXpFactor - xp);
  return Math.sqrt(clamp((orb.amount - xp) / span, 0, 1));
}

export function drawDrops(painting: Painting): void {
  const { state, actors, blend } = painting;
  const withGlows = state.drops.length <= MOST_GLOWS;
  for (const drop of state.drops) {
    // A gleaner's fallen quills are drawn with her.
    if (drop.row === state.ascent?.hero.gleaning?.drop) continue;
    const place = shownAt(drop, blend);
    const time = painting.time + drop.x / 100;
    const alpha = visibilityOf(drop);
    const beat = pulse(time * 1.5);
    const width = drop.width / DROP_SIZES[drop.kind].width;
    const height = drop.height / DROP_SIZES[drop.kind].height;

    if (drop.kind === 'xp') {
      const richness = richnessOf(state.rules.loot, drop);
      const size = 0.9 + 0.7 * richness;
      const colour = mixColours(COLOURS.cyan, COLOURS.gold, richness);
      if (withGlows)
        painting.glows.addGlow(ITEM.glow, place, 20 + 18 * richness, colour, 0.6 * alpha);
      actors
        .add(ITEM.xpOrb, place.x, place.y - 2 * beat)
        .scaled(size * width, size * height)
        .tinted(colour, alpha);
    } else if (drop.kind === 'quills') {
      if (withGlows)
        painting.glows.addGlow(ITEM.glow, place, 30 + 14 * beat, COLOURS.cyan, 0.55 * alpha);
      actors
        .add(ITEM.quillPickup, place.x, place.y - 4 * beat)
        .scaled(1.15 * width, 1.15 * height)
        .faded(alpha);
    } else {
      painting.glows.addGlow(ITEM.glow, place, 60 + 16 * beat, COLOURS.gold, 0.45 * alpha);
      actors
        .add(frameAt(ITEM_ART.chest, time * 2), place.x, place.y)
        .scaled(width, height)
        .faded(alpha);
    }
  }
}
