import type { Point } from '../../../../engine/collision.ts';
import { removeWhere } from '../../../../engine/lists.ts';
import type { Sign } from '../../../../engine/maths.ts';
import { FloatingNumbers } from '../../../../kit/effects/floating-numbers.ts';
import { Particles } from '../../../../kit/effects/particles.ts';
import { Shake } from '../../../../kit/effects/shake.ts';
import { frameAt } from '../../../../kit/picture/motion.ts';
import type { Character } from '../art/cast.ts';
import { RIDER_ART } from '../art/riders.ts';
import type { Layers } from './painting.ts';

/** A bird that has lost its rider and makes off. */
interface Runaway extends Point {
  readonly character: Character;
  readonly facing: Sign;
  age: number;
}

const RUNAWAY_SECONDS = 1.3;

/** Everything on screen that is not in the state. Each run starts with a new one. */
export class Effects {
  readonly debris = new Particles(200);
  readonly sparks = new Particles(200);
  readonly numbers = new FloatingNumbers();
  readonly shake = new Shake();
  readonly landings = new Map<number, number>();
  private readonly runaways: Runaway[] = [];

  releaseBird(character: Character, { x, y }: Point, facing: Sign): void {
    this.runaways.push({ character, x, y, facing, age: 0 });
  }

  /** Moves on in time, and gives the camera's offset. */
  draw({ strays, actors, lights, signs }: Layers, seconds: number): Point {
    for (const bird of this.runaways) {
      const { character, x, y, facing, age } = bird;
      const flown = 120 * age + 150 * age * age;
      strays
        .add(frameAt(RIDER_ART[character].riderless, age * 6), x + facing * flown, y - flown / 3)
        .scaled(facing, 1)
        .faded(1.4 * (1 - age / RUNAWAY_SECONDS));
      bird.age += seconds;
    }
    removeWhere(this.runaways, ({ age }) => age >= RUNAWAY_SECONDS);

    this.debris.draw(actors, seconds);
    this.sparks.draw(lights, seconds);
    this.numbers.draw(signs, seconds);
    return this.shake.advance(seconds);
  }
}
