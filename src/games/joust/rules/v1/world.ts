import type { Point } from '../../../../engine/collision.ts';
import type { Layouts, LedgeKind, LedgePlan, WorldRules } from '../world.ts';

export const WORLD: WorldRules = {
  width: 896,
  height: 504,
  ceilingY: 32,
  groundY: 456,
  lavaY: 480,
};

const SHELF_HEIGHT = 16;
const BRIDGE_HEIGHT = 8;

function slab(
  kind: LedgeKind,
  left: number,
  right: number,
  top: number,
  height: number,
): LedgePlan {
  const x = ((left + right) / 2) % WORLD.width;
  return { kind, x, y: top + height / 2, width: right - left, height, brittle: false };
}

export function ground(left: number, right: number): LedgePlan {
  return slab('ground', left, right, WORLD.groundY, WORLD.height - WORLD.groundY);
}

function bridge(left: number, right: number): LedgePlan {
  return slab('bridge', left, right, WORLD.groundY, BRIDGE_HEIGHT);
}

export function shelf(left: number, right: number, top: number): LedgePlan {
  return slab('shelf', left, right, top, SHELF_HEIGHT);
}

function brittleShelf(left: number, right: number, top: number): LedgePlan {
  return { ...shelf(left, right, top), brittle: true };
}

export function pad(x: number, y: number = WORLD.groundY): Point {
  return { x, y };
}

/** Each has less ground than the one before. */
export const LAYOUTS: Layouts = {
  cavern: {
    ledges: [
      ground(112, 784),
      bridge(784, 1008),
      shelf(768, 1024, 312),
      shelf(320, 576, 208),
      brittleShelf(384, 512, 344),
      brittleShelf(96, 224, 144),
      brittleShelf(672, 800, 144),
    ],
    pads: [pad(288), pad(608), pad(448, 208), pad(72, 312), pad(824, 312)],
  },
  terraces: {
    ledges: [
      ground(176, 720),
      shelf(256, 400, 280),
      shelf(640, 800, 136),
      brittleShelf(448, 592, 208),
      brittleShelf(64, 192, 160),
      brittleShelf(640, 800, 328),
      brittleShelf(48, 208, 352),
    ],
    pads: [pad(336), pad(560), pad(328, 280), pad(720, 136)],
  },
  isles: {
    ledges: [
      ground(88, 344),
      ground(552, 808),
      shelf(144, 288, 264),
      shelf(608, 752, 264),
      brittleShelf(368, 528, 152),
      brittleShelf(832, 960, 168),
      brittleShelf(384, 512, 344),
    ],
    pads: [pad(216), pad(680), pad(216, 264), pad(680, 264)],
  },
  spire: {
    ledges: [
      ground(240, 656),
      shelf(784, 1008, 352),
      shelf(384, 512, 136),
      brittleShelf(848, 944, 152),
      brittleShelf(368, 528, 320),
      brittleShelf(128, 272, 240),
      brittleShelf(624, 768, 240),
    ],
    pads: [pad(312), pad(584), pad(448, 136), pad(64, 352), pad(832, 352)],
  },
  crown: {
    ledges: [
      ground(288, 608),
      shelf(96, 224, 352),
      shelf(672, 800, 352),
      shelf(400, 496, 128),
      brittleShelf(400, 496, 304),
      brittleShelf(832, 960, 232),
      brittleShelf(208, 320, 200),
      brittleShelf(576, 688, 200),
    ],
    pads: [pad(360), pad(536), pad(448, 128), pad(160, 352), pad(736, 352)],
  },
};
