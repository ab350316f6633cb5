import type { Burst } from '../../../../kit/effects/particles.ts';
import type { Drawing } from '../../../../kit/picture/drawing.ts';
import { COLOURS } from './palette.ts';
import { GLOW_RADIUS, ITEM, RING_RADIUS } from './sprites.ts';

const UP = -Math.PI / 2;

export const DUST: Burst = {
  art: ITEM.puff,
  count: 5,
  colours: [COLOURS.dust],
  seconds: 0.4,
  speed: 110,
  startScale: 0.35,
  endScale: 0.7,
  direction: UP,
  spread: Math.PI,
  drag: 6,
  spin: 2,
  alpha: 0.6,
};

export const STOMP: Burst = { ...DUST, count: 10, speed: 320, startScale: 0.7, endScale: 1.3 };

export const DIRT: Burst = {
  art: ITEM.clod,
  count: 26,
  colours: [COLOURS.dirt, COLOURS.dust, COLOURS.moss],
  seconds: 0.8,
  speed: 480,
  startScale: 2.2,
  endScale: 1.3,
  direction: UP,
  spread: 1.7,
  gravity: 1300,
  spin: 10,
};

export const CRUMBS: Burst = {
  ...DIRT,
  count: 2,
  speed: 240,
  seconds: 0.45,
  startScale: 0.9,
  endScale: 0.6,
};

export const LEAVES: Burst = {
  art: ITEM.leaf,
  count: 7,
  colours: [COLOURS.moss, COLOURS.gold],
  seconds: 0.9,
  speed: 240,
  startScale: 1.1,
  endScale: 0.8,
  gravity: 260,
  drag: 3,
  spin: 9,
};

export const LOST_QUILLS: Burst = {
  art: ITEM.quill,
  count: 7,
  colours: [COLOURS.white],
  seconds: 0.7,
  speed: 380,
  startScale: 0.8,
  endScale: 0.7,
  direction: UP,
  spread: 4,
  gravity: 1000,
  spin: 14,
};

export const SPARKS: Burst = {
  art: ITEM.spark,
  count: 5,
  colours: [COLOURS.cream, COLOURS.gold],
  seconds: 0.25,
  speed: 420,
  startScale: 1.1,
  endScale: 0.4,
  drag: 6,
};

export const CHIPS: Burst = { ...SPARKS, count: 2, speed: 200, startScale: 0.7 };

export const DEFLECTION: Burst = {
  ...SPARKS,
  colours: [COLOURS.white, COLOURS.cyan],
  direction: UP,
  spread: 2.4,
  gravity: 900,
};

export const PLUSES: Burst = {
  art: ITEM.plus,
  count: 5,
  colours: [COLOURS.health],
  seconds: 0.8,
  speed: 110,
  startScale: 1.2,
  endScale: 0.7,
  direction: UP,
  spread: 1.8,
  spin: 0,
};

export function smoke(colour: number, size: number): Burst {
  return {
    art: ITEM.puff,
    count: Math.round(7 * size),
    colours: [colour, COLOURS.cream, colour],
    seconds: 0.3 + 0.2 * size,
    speed: 170 * size,
    startScale: 1.1 * Math.sqrt(size),
    endScale: 0.3,
    drag: 4,
    spin: 4,
  };
}

export function starBurst(colour: number, count: number, speed: number): Burst {
  return {
    art: ITEM.star,
    count,
    colours: [colour, COLOURS.white],
    seconds: 0.6,
    speed,
    startScale: 1.2,
    endScale: 0.3,
    drag: 4,
    spin: 6,
  };
}

function swelling(art: Drawing, endScale: number, colour: number, alpha: number): Burst {
  return {
    art,
    count: 1,
    colours: [colour],
    seconds: 0.34,
    speed: 0,
    startScale: endScale * 0.25,
    endScale,
    alpha,
  };
}

/** Expands to exactly `radius`, so that it shows what a blast reaches. */
export function ring(radius: number, colour: number, alpha = 1): Burst {
  return swelling(ITEM.ring, radius / RING_RADIUS, colour, alpha);
}

export function flare(radius: number, colour: number, alpha = 0.8): Burst {
  return swelling(ITEM.glow, radius / GLOW_RADIUS, colour, alpha);
}
