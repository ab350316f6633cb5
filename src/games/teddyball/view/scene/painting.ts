import type { Point } from '../../../../engine/collision.ts';
import { rgbOf } from '../../../../kit/picture/colour.ts';
import type { Drawing } from '../../../../kit/picture/drawing.ts';
import type { SpriteLayer } from '../../../../kit/picture/sprite-layer.ts';
import type { Stamp } from '../../../../kit/picture/stamp.ts';
import type { State } from '../../sim/state.ts';
import type { Attire } from '../art/attire.ts';
import { LIGHT_REACH, LIGHTS } from '../art/lights.ts';
import type { WorldPalette } from '../art/palettes.ts';
import type { TableSprites } from '../art/sprites.ts';

/** From back to front. `glows` and `lights` brighten what is beneath them. */
export interface Layers {
  readonly ground: SpriteLayer;
  readonly glows: SpriteLayer;
  readonly things: SpriteLayer;
  readonly lights: SpriteLayer;
  /** What must never be covered: balls, shots and warnings. */
  readonly signs: SpriteLayer;
}

/** What each part of the scene needs to draw one frame. */
export interface Painting extends Layers {
  readonly state: State;
  readonly sprites: TableSprites;
  readonly attire: Attire;
  readonly palette: WorldPalette;
  readonly blend: number;
  /** How much time this frame adds to effects. */
  readonly seconds: number;
  /** Seconds, which run on after the game has ended. */
  readonly time: number;
  /** The table's clock, which here runs on through the cheer so that no flash is left lit. */
  readonly clock: number;
  /** From 0 to 1, in a blackout. */
  readonly darkness: number;
}

export const QUARTER_TURN: number = Math.PI / 2;

export function fraction(value: number): number {
  return value - Math.floor(value);
}

/** Looks random, from 0 to 1, but is always the same for one number. So weather needs no memory. */
export function scatter(seed: number): number {
  return fraction(Math.sin(seed * 12.9898) * 43758.5453);
}

export function circling({ x, y }: Point, angle: number, radius: number): Point {
  return { x: x + Math.cos(angle) * radius, y: y + Math.sin(angle) * radius };
}

export function put(layer: SpriteLayer, art: Drawing, { x, y }: Point): Stamp {
  return layer.add(art, x, y);
}

/** `colour` is #rrggbb. */
export function putTinted(
  layer: SpriteLayer,
  art: Drawing,
  place: Point,
  colour: string,
  alpha = 1,
): Stamp {
  return put(layer, art, place).tinted(rgbOf(colour), alpha);
}

/** A stretch of light: how far it reaches across and down, and how it is tinted. */
export interface Light {
  readonly reach: number;
  readonly reachY?: number;
  readonly colour: string;
  readonly alpha: number;
}

export function shine(
  layer: SpriteLayer,
  shape: 'glow' | 'ring' | 'dashedRing' | 'bubble' | 'block' | 'beam' | 'edge',
  place: Point,
  { reach, reachY = reach, colour, alpha }: Light,
): Stamp {
  return putTinted(layer, LIGHTS[shape], place, colour, alpha).scaled(
    reach / LIGHT_REACH,
    reachY / LIGHT_REACH,
  );
}

export interface Flow {
  readonly spacing: number;
  /** How many spacings the row has moved along so far. */
  readonly travel: number;
}

/** Visits a row of places that march from one point to another. */
export function march(
  from: Point,
  to: Point,
  { spacing, travel }: Flow,
  visit: (place: Point, angle: number) => void,
): void {
  const angle = Math.atan2(to.y - from.y, to.x - from.x);
  const length = Math.hypot(to.x - from.x, to.y - from.y);
  for (let along = fraction(travel) * spacing; along < length; along += spacing) {
    visit(circling(from, angle, along), angle);
  }
}
