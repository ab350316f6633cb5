import { Container, Sprite } from 'pixi.js';
import { at } from '../../../../engine/lists.ts';
import { sceneryTint } from '../../../../kit/comfort.ts';
import { Atlas } from '../../../../kit/picture/atlas.ts';
import { bakeSprite, destroyBaked } from '../../../../kit/picture/bake.ts';
import { pulse, shownAt } from '../../../../kit/picture/motion.ts';
import type { Arena, State } from '../../sim/state.ts';
import { SCENERY, type Scenery } from '../art/scenery/index.ts';
import { type AscentPainting, ascentPack, showsAscent } from '../pack.ts';
import type { Painting } from './painting.ts';
import { scattered } from './scattered.ts';
import { ITEM } from './sprites.ts';

/** How far each layer slides, as the player goes from the middle to a wall. */
const FAR_PARALLAX = 5;
const NEAR_PARALLAX = 16;
const FADE_IN_SECONDS = 0.7;
const CALM_TICKS = 20;
const FIREFLIES = 22;

function sceneryOf({ rules, arena }: State): Scenery {
  const scenery = (rules.ascent && ascentPack().SCENERY[arena.id]) ?? SCENERY[arena.id];
  if (!scenery) throw new Error(`There is no picture of ${arena.id}.`);
  return scenery;
}

/** An arena's scenery and platforms, baked again only when they or the screen change. */
export class Backdrop {
  readonly container = new Container();
  private far: Sprite | undefined;
  private near: Sprite | undefined;
  private footing: Atlas | undefined;
  private platforms: Sprite[] = [];
  private arena: Arena | undefined;
  private scale = 0;

  draw(painting: Painting): void {
    const { state, blend, seconds } = painting;
    const { rules, player } = state;
    this.container.alpha = Math.min(
      1,
      this.container.alpha + (seconds > 0 ? seconds / FADE_IN_SECONDS : 1),
    );

    const lean = 1 - (2 * shownAt(player, blend).x) / rules.world.width;
    this.far?.position.set(lean * FAR_PARALLAX, 0);
    this.near?.position.set(lean * NEAR_PARALLAX, 0);
    for (const scenery of [this.far, this.near]) {
      if (scenery) scenery.tint = sceneryTint();
    }
    if (showsAscent(painting)) this.crumble(painting);
    drawFireflies(painting, sceneryOf(state).moteColour);
  }

  private crumble(painting: AscentPainting): void {
    painting.state.arena.layout.platforms.forEach(({ left, y }, index) => {
      const { shiftX, shiftY, alpha } = ascentPack().platformPose(painting, index);
      const platform = at(this.platforms, index);
      platform.position.set(left + shiftX, y + shiftY);
      platform.alpha = alpha;
    });
  }

  dispose(): void {
    if (this.far) destroyBaked(this.far);
    if (this.near) destroyBaked(this.near);
    for (const piece of this.container.removeChildren()) piece.destroy();
    this.footing?.dispose();
  }

  show(state: State, scale: number): void {
    const { arena, wave } = state;
    if (arena === this.arena && scale === this.scale) return;
    const previous = this.arena;
    const isSameLayout = JSON.stringify(arena.layout) === JSON.stringify(previous?.layout);
    this.arena = arena;
    if (isSameLayout && scale === this.scale) return;

    this.scale = scale;
    this.dispose();
    // Only a wave's calm start has time for a fade. A run that is continued shows at once.
    if (previous && !isSameLayout && wave.ticks < CALM_TICKS) this.container.alpha = 0;

    const scenery = sceneryOf(state);
    this.far = bakeSprite(scenery.far, scale);
    this.near = bakeSprite(scenery.near, scale);
    this.container.addChild(this.far, this.near);

    // The ground and the platforms share a texture, and so one draw call.
    const platforms = arena.layout.platforms.map(({ left, right, y }, index) => ({
      drawing: scenery.platform(right - left, index),
      x: left,
      y,
    }));
    const pieces = [{ drawing: scenery.ground, x: 0, y: 0 }, ...platforms];
    const footing = new Atlas();
    footing.bake(
      pieces.map(({ drawing }) => drawing),
      scale,
    );
    const sprites = pieces.map(({ drawing, x, y }) => {
      const { texture, anchorX, anchorY } = footing.frameOf(drawing);
      return new Sprite({ texture, x, y, anchor: { x: anchorX, y: anchorY } });
    });
    this.container.addChild(...sprites);
    this.platforms = sprites.slice(1);
    this.footing = footing;
  }
}

function drawFireflies(painting: Painting, colour: number): void {
  const { time } = painting;
  const { width, floorY } = painting.state.rules.world;
  for (let index = 1; index <= FIREFLIES; index++) {
    const scatter = scattered(index);
    const place = {
      x: (index / FIREFLIES) * width + Math.sin(time * 0.3 + index * 2) * 60,
      y: floorY * (0.3 + 0.65 * scatter) + Math.sin(time * 0.5 + index * 5) * 25,
    };
    painting.glows.addGlow(ITEM.glow, place, 7, colour, 0.7 * pulse(time * 0.25 + scatter * 3));
  }
}
