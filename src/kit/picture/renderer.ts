import type { PlacedLayer } from './group.ts';
import type { Texture } from './texture.ts';

/** Draws on one canvas, at whatever size that has. */
export interface Renderer {
  render(layers: readonly PlacedLayer[]): void;
  /** Does ahead a part of what the texture's first frame would have to. Gives whether more is left. */
  prepareSome?(texture: Texture): boolean;
  dispose(): void;
}

/** Red, green and blue, from 0 to 255. */
export const BACKGROUND = [18, 11, 32] as const;
