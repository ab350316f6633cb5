import type { Point } from '../../engine/collision.ts';
import { at, removeWhere } from '../../engine/lists.ts';
import { lerp } from '../../engine/maths.ts';
import type { Drawing } from '../picture/drawing.ts';
import { governor } from '../picture/governor.ts';
import type { SpriteLayer } from '../picture/sprite-layer.ts';

/** A kind of burst. Speeds and lives vary at random from half of these values to all. */
export interface Burst {
  readonly art: Drawing;
  readonly count: number;
  readonly colours: readonly number[];
  readonly seconds: number;
  readonly speed: number;
  readonly startScale: number;
  readonly endScale: number;
  /** The middle and the width of the fan of directions, in radians. All round, if left out. */
  readonly direction?: number;
  readonly spread?: number;
  readonly gravity?: number;
  /** The share of its speed that a particle loses in a second. */
  readonly drag?: number;
  /** Radians a second. Without it, a particle points the way it was thrown. */
  readonly spin?: number;
  readonly alpha?: number;
}

/** Bursts come in dozens of layouts, which are slow to read. So particles read a copy in this one. */
type Look = Required<Pick<Burst, 'art' | 'gravity' | 'drag' | 'startScale' | 'endScale' | 'alpha'>>;

interface Particle extends Point {
  readonly look: Look;
  readonly colour: number;
  readonly life: number;
  readonly spin: number;
  vx: number;
  vy: number;
  rotation: number;
  age: number;
}

/** Cosmetic, so its randomness is the browser's and not the run's. */
export class Particles {
  private readonly live: Particle[] = [];
  private readonly capacity: number;

  constructor(capacity: number) {
    this.capacity = capacity;
  }

  emit(burst: Burst, { x, y }: Point): void {
    // Bursts thin out as the pool fills, so that a crowd still shows a little of each.
    const { particles } = governor.detail;
    const capacity = Math.ceil(this.capacity * particles);
    const room = capacity - this.live.length;
    const share = particles * Math.min(1, (2 * room) / capacity);
    const count = Math.min(room, Math.ceil(burst.count * share));

    const { art, gravity = 0, drag = 0, startScale, endScale, alpha = 1 } = burst;
    const look = { art, gravity, drag, startScale, endScale, alpha };

    for (let made = 0; made < count; made++) {
      const angle = (burst.direction ?? 0) + (Math.random() - 0.5) * (burst.spread ?? 2 * Math.PI);
      const speed = burst.speed * lerp(0.5, 1, Math.random());
      this.live.push({
        x,
        y,
        look,
        colour: at(burst.colours, made % burst.colours.length),
        life: burst.count === 1 ? burst.seconds : burst.seconds * lerp(0.5, 1, Math.random()),
        spin: (burst.spin ?? 0) * lerp(-1, 1, Math.random()),
        vx: Math.cos(angle) * speed,
        vy: Math.sin(angle) * speed,
        rotation: burst.spin === 0 ? 0 : angle,
        age: 0,
      });
    }
  }

  /** `strength` dims them all. */
  draw(layer: SpriteLayer, seconds: number, strength = 1): void {
    for (const particle of this.live) {
      const { art, gravity, drag, startScale, endScale, alpha } = particle.look;
      const kept = Math.max(0, 1 - drag * seconds);
      particle.vx *= kept;
      particle.vy = particle.vy * kept + gravity * seconds;
      particle.x += particle.vx * seconds;
      particle.y += particle.vy * seconds;
      particle.rotation += particle.spin * seconds;

      const left = 1 - particle.age / particle.life;
      particle.age += seconds;
      layer
        .add(art, particle.x, particle.y)
        .scaled(lerp(endScale, startScale, left * left))
        .turned(particle.rotation)
        .tinted(particle.colour, strength * alpha * Math.min(1, left * 2));
    }
    removeWhere(this.live, (particle) => particle.age >= particle.life);
  }
}
