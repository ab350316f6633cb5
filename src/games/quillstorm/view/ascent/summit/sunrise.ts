/** How the dawn moves. `time` is in seconds since it began. */

import { at } from '../../../../../engine/lists.ts';
import { clamp, lerp } from '../../../../../engine/maths.ts';
import type { Drawing } from '../../../../../kit/picture/drawing.ts';
import { frameAt, pulse } from '../../../../../kit/picture/motion.ts';
import type { SpriteLayer } from '../../../../../kit/picture/sprite-layer.ts';
import type { Stamp } from '../../../../../kit/picture/stamp.ts';
import type { HeroId } from '../../../rules/heroes.ts';
import { AT_EASE, type Breed, type Stance } from '../../art/creatures/porcupine.ts';
import { STAGE } from '../../art/sizes.ts';
import { COLOURS, mixColours } from '../../scene/palette.ts';
import { scattered } from '../../scene/scattered.ts';
import { ITEM } from '../../scene/sprites.ts';
import { portraitOf } from '../heroes/portraits.ts';
import { BIRD, FLAG, HORIZON, LAND, PEAK, RAYS, SKY, SUN } from './dawn.ts';

/** A moving picture that fills the stage. */
export interface Tableau {
  /** What stands before the dawn's planes, and the most that any is enlarged. */
  readonly figures: readonly Drawing[];
  readonly figureScale: number;
  draw(planeOf: (art: Drawing) => Stamp, figures: SpriteLayer, seconds: number): void;
}

const SUNRISE_SECONDS = 6;
const NIGHT = 0x6a68b0;
const HERO_SCALE = 2.3;
/** From the hero's middle, where its drawing's origin is, to its feet. */
const HERO_FEET = 25;
const RISEN_SUN_Y = 275;
const BIRDS = 7;
const PETALS = 36;
const PETAL_COLOURS = [COLOURS.gold, COLOURS.cream, COLOURS.fire, COLOURS.white];

const CHEERING: readonly Stance[] = [
  { ...AT_EASE, arm: -50, scarf: 185, mood: 'eager' },
  { ...AT_EASE, rise: 2, lean: -5, arm: -85, quillSweep: 2, scarf: 200, mood: 'eager', wings: 24 },
];

function raiseSun(planeOf: (art: Drawing) => Stamp, time: number, day: number): void {
  for (const art of [SKY, LAND]) planeOf(art).tinted(mixColours(NIGHT, COLOURS.white, day));
  for (const art of [SUN, RAYS]) planeOf(art).moved(PEAK[0], lerp(HORIZON + 120, RISEN_SUN_Y, day));
  planeOf(RAYS)
    .scaled((1.3 * STAGE.width) / RAYS.width)
    .turned(time * 0.04)
    .faded(day);
}

function drawBirds(figures: SpriteLayer, time: number): void {
  for (let bird = 0; bird < BIRDS; bird++) {
    const rank = bird - (BIRDS - 1) / 2;
    const x = ((time * 26 + 330 - Math.abs(rank) * 36) % (STAGE.width + 300)) - 100;
    figures.add(frameAt(BIRD, time * 1.6 + scattered(bird)), x, 150 + rank * 17).scaled(1.3);
  }
}

function drawPetals(figures: SpriteLayer, time: number, day: number): void {
  for (let petal = 0; petal < PETALS; petal++) {
    const fallen = (time * 0.07 + scattered(petal)) % 1;
    const x = (petal / PETALS) * STAGE.width + Math.sin(time + petal) * 40;
    figures
      .add(ITEM.leaf, x, fallen * STAGE.height * 0.8)
      .scaled(1.3)
      .turned(time * 2 + petal)
      .tinted(at(PETAL_COLOURS, petal % PETAL_COLOURS.length), day * pulse(fallen));
  }
}

export function sunriseFor(hero: HeroId, breed?: Breed): Tableau {
  const cheering = CHEERING.map((stance) => portraitOf(hero, stance, breed));
  const [x, y] = PEAK;
  return {
    figures: [...cheering, ...FLAG, ...BIRD, ITEM.leaf],
    figureScale: HERO_SCALE,
    draw(planeOf, figures, time): void {
      const day = 1 - (1 - clamp(time / SUNRISE_SECONDS, 0, 1)) ** 2;
      raiseSun(planeOf, time, day);
      drawBirds(figures, time);
      figures.add(frameAt(FLAG, time * 1.2), x + 112, y + 6).scaled(HERO_SCALE);
      figures
        .add(frameAt(cheering, time * 0.9), x - 24, y - HERO_FEET * HERO_SCALE)
        .scaled(HERO_SCALE);
      drawPetals(figures, time, day);
    },
  };
}
