import { Container, type Sprite } from 'pixi.js';
import { at } from '../../../../../engine/lists.ts';
import { clamp, lerp } from '../../../../../engine/maths.ts';
import { Atlas } from '../../../../../kit/picture/atlas.ts';
import { bakeSprite, destroyBaked } from '../../../../../kit/picture/bake.ts';
import type { Drawing } from '../../../../../kit/picture/drawing.ts';
import { frameAt, pulse } from '../../../../../kit/picture/motion.ts';
import { SpriteLayer } from '../../../../../kit/picture/sprite-layer.ts';
import type { Stage } from '../../../../../kit/picture/stage.ts';
import type { HeroId } from '../../../rules/heroes.ts';
import type { State } from '../../../sim/state.ts';
import { AT_EASE } from '../../art/creatures/porcupine.ts';
import { STAGE } from '../../art/sizes.ts';
import { COLOURS, mixColours } from '../../scene/palette.ts';
import { ITEM } from '../../scene/sprites.ts';
import { portraitOf } from '../heroes/portraits.ts';
import { BIRD, FLAG, HORIZON, LAND, PEAK, RAYS, SKY, SUN } from './dawn.ts';

const FADE_IN_SECONDS = 1;
const SUNRISE_SECONDS = 6;
const NIGHT = 0x6a68b0;
const HERO_SCALE = 2.3;
/** From the hero's middle, where its drawing's origin is, to its feet. */
const HERO_FEET = 25;
const RISEN_SUN_Y = 275;
const BIRDS = 7;
const PETALS = 36;
const PETAL_COLOURS = [COLOURS.gold, COLOURS.cream, COLOURS.fire, COLOURS.white];
/** Spreads whole numbers evenly, yet with no pattern that the eye can see. */
const GOLDEN_RATIO = 0.618034;

interface Baked {
  readonly hero: HeroId;
  readonly scale: number;
  readonly sky: Sprite;
  readonly rays: Sprite;
  readonly sun: Sprite;
  readonly land: Sprite;
  readonly cheering: readonly Drawing[];
}

function isAtSummit({ ascent }: State): boolean {
  return ascent !== null && (ascent.hasStopped || ascent.fork?.kind === 'summit');
}

/** Dawn over the summit, which covers the arena. The world stands still then, so it keeps real time. */
export class Finale {
  private readonly stage: Stage;
  private readonly container = new Container();
  private readonly atlas = new Atlas();
  private readonly figures = new SpriteLayer(this.atlas, 'normal');
  private baked: Baked | undefined;
  private beganAtMs: number | undefined;

  constructor(stage: Stage) {
    this.stage = stage;
    stage.root.addChild(this.container);
  }

  draw(state: State): void {
    this.container.visible = isAtSummit(state);
    if (!state.ascent || !this.container.visible) {
      this.beganAtMs = undefined;
      this.release();
      return;
    }

    const { sky, rays, sun, land, cheering } = this.bake(state.ascent.hero.id);
    this.beganAtMs ??= performance.now();
    const time = (performance.now() - this.beganAtMs) / 1000;
    const day = 1 - (1 - clamp(time / SUNRISE_SECONDS, 0, 1)) ** 2;
    this.container.alpha = Math.min(1, time / FADE_IN_SECONDS);
    sky.tint = mixColours(NIGHT, COLOURS.white, day);
    land.tint = sky.tint;
    sun.position.set(PEAK[0], lerp(HORIZON + 120, RISEN_SUN_Y, day));
    rays.position.copyFrom(sun.position);
    rays.rotation = time * 0.04;
    rays.alpha = day;

    this.figures.clear();
    this.drawBirds(time);
    this.drawHero(cheering, time);
    this.drawPetals(time, day);
  }

  dispose(): void {
    this.release();
    this.figures.container.destroy();
    this.container.destroy();
  }

  private bake(hero: HeroId): Baked {
    const scale = this.stage.bakeScale;
    if (this.baked?.hero === hero && this.baked.scale === scale) return this.baked;
    this.release();

    const cheering = [
      portraitOf(hero, { ...AT_EASE, arm: -50, scarf: 185, mood: 'eager' }),
      portraitOf(hero, {
        ...AT_EASE,
        rise: 2,
        lean: -5,
        arm: -85,
        quillSweep: 2,
        scarf: 200,
        mood: 'eager',
        wings: 24,
      }),
    ];
    this.atlas.bake([...cheering, ...FLAG, ...BIRD, ITEM.leaf], scale * HERO_SCALE);
    const sky = bakeSprite(SKY, scale);
    const rays = bakeSprite(RAYS, scale);
    const sun = bakeSprite(SUN, scale);
    const land = bakeSprite(LAND, scale);
    rays.scale.set((1.3 * STAGE.width) / RAYS.width);
    this.container.addChild(sky, rays, sun, land, this.figures.container);
    this.baked = { hero, scale, sky, rays, sun, land, cheering };
    return this.baked;
  }

  private release(): void {
    if (!this.baked) return;
    const { sky, rays, sun, land } = this.baked;
    for (const sprite of [sky, rays, sun, land]) destroyBaked(sprite);
    this.atlas.dispose();
    this.baked = undefined;
  }

  private drawHero(cheering: readonly Drawing[], time: number): void {
    const [x, y] = PEAK;
    this.figures.add(frameAt(FLAG, time * 1.2), x + 112, y + 6).scaled(HERO_SCALE);
    this.figures
      .add(frameAt(cheering, time * 0.9), x - 14, y - HERO_FEET * HERO_SCALE)
      .scaled(HERO_SCALE);
  }

  private drawBirds(time: number): void {
    for (let bird = 0; bird < BIRDS; bird++) {
      const rank = bird - (BIRDS - 1) / 2;
      const x = ((time * 26 + 330 - Math.abs(rank) * 36) % (STAGE.width + 300)) - 100;
      this.figures
        .add(frameAt(BIRD, time * 1.6 + bird * GOLDEN_RATIO), x, 150 + rank * 17)
        .scaled(1.3);
    }
  }

  private drawPetals(time: number, day: number): void {
    for (let petal = 0; petal < PETALS; petal++) {
      const fallen = (time * 0.07 + petal * GOLDEN_RATIO) % 1;
      const x = (petal / PETALS) * STAGE.width + Math.sin(time + petal) * 40;
      this.figures
        .add(ITEM.leaf, x, fallen * STAGE.height * 0.8)
        .scaled(1.3)
        .turned(time * 2 + petal)
        .tinted(at(PETAL_COLOURS, petal % PETAL_COLOURS.length), day * pulse(fallen));
    }
  }
}
