/** The wind, and what a crumbling branch does to the picture of its platform. */
import { at } from '../../../../../engine/lists.ts';
import { clamp } from '../../../../../engine/maths.ts';
import { TICK_SECONDS } from '../../../../../engine/time.ts';
import type { AscentPainting } from '../../pack.ts';
import { COLOURS } from '../../scene/palette.ts';
import { ITEM } from '../../scene/sprites.ts';
import { MARKS } from './art/marks.ts';

const STREAKS = 26;
const STREAK_SPEED = 900;
const GOLDEN_RATIO = 0.618034;
const FADE_TICKS = 20;
const CRACK_GAP = 70;
/** Where a branch is gone, a ghost of it shows that it will be back. */
const GHOST_ALPHA = 0.16;

export function drawWind({ state, glows, actors, overlay, time }: AscentPainting): void {
  const { gust, rules } = state.ascent;
  if (!gust) return;
  const { width, floorY } = state.rules.world;
  const { warningTicks, gustTicks } = rules.threats.hazards.wind;
  const dying = clamp((warningTicks + gustTicks - gust.ticks) / FADE_TICKS, 0, 1);
  const strength = Math.min(1, gust.ticks / warningTicks) * dying;

  for (let index = 0; index < STREAKS; index++) {
    const scatter = (index * GOLDEN_RATIO) % 1;
    const along =
      ((time * STREAK_SPEED * (0.7 + 0.5 * scatter) + index * 517) % (width + 200)) - 100;
    const x = gust.side > 0 ? along : width - along;
    const y = floorY * (0.12 + (0.86 * index) / STREAKS) + Math.sin(time * 3 + index) * 10;
    if (index % 3 === 0)
      actors
        .add(ITEM.leaf, x, y)
        .scaled(1.4)
        .turned(time * 9 + index)
        .tinted(COLOURS.moss, strength);
    else
      glows
        .add(MARKS.streak, x, y)
        .scaled(gust.side * (1 + scatter), 1)
        .faded(0.4 * strength);
  }

  if (gust.ticks >= warningTicks) return;
  // Over the player, who has no eyes for the edge of the screen.
  const lit = Math.floor(time * 8) % 3;
  for (const place of [0, 1, 2]) {
    overlay
      .add(MARKS.chevron, state.player.x + gust.side * (place - 1) * 18, state.player.y - 92)
      .scaled(gust.side, 1)
      .tinted(COLOURS.frost, place === lit ? 1 : 0.55);
  }
}

export interface PlatformPose {
  readonly shiftX: number;
  readonly shiftY: number;
  readonly alpha: number;
}

const SOUND: PlatformPose = { shiftX: 0, shiftY: 0, alpha: 1 };

/** `index` is among the layout's platforms. */
export function platformPose({ state, blend, time }: AscentPainting, index: number): PlatformPose {
  const rotten = state.ascent.rottenBranches.find(({ surface }) => surface === index + 1);
  if (!rotten) return SOUND;
  const { branch } = state.ascent.rules.threats.hazards.crumbling;
  const fallen = (rotten.ticks + blend - 1 - branch.warningTicks) * branch.speed * TICK_SECONDS;
  if (fallen <= 0) return { ...SOUND, shiftX: Math.sin(time * 55) * 2.5 };

  const way = state.rules.world.floorY - at(state.arena.layout.platforms, index).y - branch.height;
  return fallen < way ? { ...SOUND, shiftY: fallen } : { ...SOUND, alpha: GHOST_ALPHA };
}

export function drawCracks(painting: AscentPainting): void {
  const { state, actors } = painting;
  for (const { surface } of state.ascent.rottenBranches) {
    const { shiftX, shiftY, alpha } = platformPose(painting, surface - 1);
    if (alpha < 1) continue;
    const { left, right, y } = at(state.arena.layout.platforms, surface - 1);
    for (let x = left + CRACK_GAP / 2; x < right - 10; x += CRACK_GAP) {
      actors.add(MARKS.crack, x + shiftX, y + shiftY).scaled(Math.sin(x) > 0 ? 1 : -1, 1);
    }
  }
}
