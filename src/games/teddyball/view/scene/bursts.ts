import type { Burst } from '../../../../kit/effects/particles.ts';
import type { Drawing } from '../../../../kit/picture/drawing.ts';
import { SHARD } from '../art/blocks.ts';
import { LIGHT_REACH, LIGHTS } from '../art/lights.ts';

/** A burst that takes its colours from whatever made it. */
export interface Spray extends Omit<Burst, 'colours'> {
  /** It brightens what is beneath it, rather than covering it. */
  readonly isLight?: boolean;
}

const UP = -Math.PI / 2;

/** One shape that grows or shrinks in place, from one radius to another. */
function wave(art: Drawing, from: number, to: number, seconds: number): Spray {
  const [startScale, endScale] = [from / LIGHT_REACH, to / LIGHT_REACH];
  return { art, count: 1, seconds, speed: 0, startScale, endScale, isLight: true };
}

function thrown(art: Drawing, count: number, speed: number, more: Partial<Spray> = {}): Spray {
  return { art, count, speed, seconds: 0.5, startScale: 1, endScale: 0.3, drag: 3, ...more };
}

const TUMBLING: Partial<Spray> = { seconds: 0.9, gravity: 900, drag: 1, spin: 12, endScale: 0.6 };
const RISING: Partial<Spray> = { direction: UP, spread: 2.2, spin: 0, seconds: 0.9 };

export const SPRAYS = {
  blink: wave(LIGHTS.glow, 36, 20, 0.2),
  flare: { ...wave(LIGHTS.glow, 40, 64, 0.25), alpha: 0.6 },
  fireball: wave(LIGHTS.glow, 70, 130, 0.45),
  ripple: wave(LIGHTS.ring, 6, 26, 0.25),
  ring: wave(LIGHTS.ring, 14, 58, 0.35),
  shockwave: wave(LIGHTS.bubble, 20, 125, 0.4),
  greatWave: { ...wave(LIGHTS.bubble, 40, 330, 0.7), alpha: 0.6 },
  implosion: wave(LIGHTS.ring, 52, 6, 0.35),

  sparks: thrown(LIGHTS.streak, 6, 330, { seconds: 0.3, startScale: 0.6, isLight: true }),
  rays: thrown(LIGHTS.streak, 14, 560, { seconds: 0.45, startScale: 1.2, isLight: true }),
  jet: thrown(LIGHTS.streak, 10, 620, { direction: UP, spread: 0.9, isLight: true }),
  twinkles: thrown(LIGHTS.twinkle, 9, 190, { seconds: 0.7, spin: 4, isLight: true }),
  cinder: thrown(LIGHTS.twinkle, 1, 70, { seconds: 0.4, startScale: 0.6, isLight: true }),

  crumbs: thrown(SHARD, 3, 170, { ...TUMBLING, seconds: 0.5, startScale: 0.6, endScale: 0.4 }),
  shards: thrown(SHARD, 5, 230, { ...TUMBLING, startScale: 1.25 }),
  pixels: thrown(LIGHTS.chip, 16, 260, { ...TUMBLING, spin: 0 }),
  smoke: thrown(LIGHTS.puff, 9, 260, { seconds: 0.6, startScale: 1.5, drag: 5, spin: 3 }),
  fluff: thrown(LIGHTS.puff, 9, 280, { ...RISING, startScale: 0.5, gravity: 260, spin: 4 }),
  stars: thrown(LIGHTS.star, 7, 280, { ...TUMBLING, gravity: 400 }),
  hearts: thrown(LIGHTS.heart, 5, 190, { ...RISING, endScale: 0.7 }),
  snow: thrown(LIGHTS.snowflake, 10, 300, { ...RISING, spin: 4, gravity: 200 }),
  confetti: thrown(LIGHTS.confetti, 44, 1250, {
    direction: UP,
    spread: 1,
    seconds: 3.2,
    gravity: 330,
    drag: 1.9,
    spin: 9,
    startScale: 1.4,
    endScale: 1,
  }),
} as const satisfies Record<string, Spray>;

/** A badge that floats up from where it was earned or lost. */
export function floating(art: Drawing): Spray {
  return thrown(art, 1, 170, { ...RISING, spread: 0, startScale: 1.3, endScale: 0.7 });
}
