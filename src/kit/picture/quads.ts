/** Stamps as the corners of quads, laid out as the GPU reads them. */
import type { PlacedLayer } from './group.ts';
import type { Stamp } from './stamp.ts';

/** Its x and y on the canvas, its u and v on the texture, and its colour. */
export const CORNER_WORDS = 5;
export const QUAD_WORDS: number = 4 * CORNER_WORDS;
/** The corners of a quad's two triangles. */
const TRIANGLES = [0, 1, 2, 0, 2, 3];
export const QUAD_INDICES: number = TRIANGLES.length;

export class Quads {
  readonly capacity: number;
  readonly corners: Float32Array;
  readonly indices: Uint32Array;
  /** The same memory as `corners`. */
  private readonly colours: Int32Array;

  constructor(capacity: number) {
    this.capacity = capacity;
    this.corners = new Float32Array(capacity * QUAD_WORDS);
    this.colours = new Int32Array(this.corners.buffer);
    this.indices = new Uint32Array(capacity * QUAD_INDICES);
    for (let quad = 0; quad < capacity; quad++) {
      TRIANGLES.forEach((corner, index) => {
        this.indices[quad * QUAD_INDICES + index] = 4 * quad + corner;
      });
    }
  }

  /** Writes the layer's stamps as the quads from `first` on. */
  write(placed: PlacedLayer, first: number): void {
    const { stamps, count } = placed.layer;
    const { scale } = placed;
    const opaque = 255 * placed.alpha;
    const { corners, colours } = this;
    for (let index = 0; index < count; index++) {
      const stamp = stamps[index] as Stamp;
      const { cutout, cos, sin } = stamp;
      const x = placed.x + stamp.x * scale;
      const y = placed.y + stamp.y * scale;
      const scaleX = stamp.scaleX * scale;
      const scaleY = stamp.scaleY * scale;
      const left = cutout.left * scaleX;
      const right = cutout.right * scaleX;
      const top = cutout.top * scaleY;
      const bottom = cutout.bottom * scaleY;
      // In memory this is blue, green, red and alpha.
      const colour = ((stamp.alpha * opaque) << 24) | stamp.tint;

      const { leftU, rightU, topV, bottomV } = cutout;
      const word = (first + index) * QUAD_WORDS;
      const put = (corner: number, across: number, down: number, u: number, v: number): void => {
        const at = word + corner * CORNER_WORDS;
        corners[at] = x + across * cos - down * sin;
        corners[at + 1] = y + across * sin + down * cos;
        corners[at + 2] = u;
        corners[at + 3] = v;
        colours[at + 4] = colour;
      };
      put(0, left, top, leftU, topV);
      put(1, right, top, rightU, topV);
      put(2, right, bottom, rightU, bottomV);
      put(3, left, bottom, leftU, bottomV);
    }
  }
}
