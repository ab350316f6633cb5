import { at } from '../../engine/lists.ts';
import { halt } from '../halt.ts';
import { GpuTexture } from './gpu-texture.ts';
import type { PlacedLayer } from './group.ts';
import { type Gl, installQuadProgram } from './quad-program.ts';
import { QUAD_INDICES, QUAD_WORDS, Quads } from './quads.ts';
import { BACKGROUND, type Renderer } from './renderer.ts';
import { noteGpuTextureLimit } from './sheet.ts';
import type { Texture } from './texture.ts';

const FIRST_CAPACITY = 1024;
/** For a lost context. It is counted in frames, since a hidden tab may not get one back until shown. */
const PATIENCE_FRAMES = 120;

const FLAT_PICTURE: WebGLContextAttributes = { alpha: false, antialias: false, depth: false };

/** All layers share one buffer, which is filled in one pass and sent once. Each is then one draw call. */
class WebGlRenderer implements Renderer {
  private readonly gl: Gl;
  private readonly copies = new Map<Texture, GpuTexture>();
  private quads = new Quads(FIRST_CAPACITY);
  private canvasSize: WebGLUniformLocation | null = null;
  /** Counts while the browser has taken the context away. */
  private framesLost: number | undefined;

  constructor(canvas: HTMLCanvasElement, gl: Gl) {
    this.gl = gl;
    canvas.addEventListener('webglcontextlost', (event) => {
      // This asks to have it back.
      event.preventDefault();
      this.framesLost = 0;
      this.copies.clear();
    });
    canvas.addEventListener('webglcontextrestored', () => {
      this.framesLost = undefined;
      this.setUp();
    });
    this.setUp();
  }

  render(layers: readonly PlacedLayer[]): void {
    if (this.framesLost !== undefined) {
      if (++this.framesLost > PATIENCE_FRAMES)
        halt(new Error('the browser took the graphics away'));
      return;
    }
    const { gl } = this;
    gl.viewport(0, 0, gl.drawingBufferWidth, gl.drawingBufferHeight);
    gl.uniform2f(this.canvasSize, gl.canvas.width, gl.canvas.height);
    gl.clear(gl.COLOR_BUFFER_BIT);
    this.sendQuads(layers);

    let first = 0;
    for (const { layer } of layers) {
      const indices = layer.count * QUAD_INDICES;
      this.copyOf(at(layer.stamps, 0).cutout.texture).bindWhole();
      gl.blendFunc(gl.ONE, layer.blendMode === 'add' ? gl.ONE : gl.ONE_MINUS_SRC_ALPHA);
      gl.drawElements(
        gl.TRIANGLES,
        indices,
        gl.UNSIGNED_INT,
        first * Uint32Array.BYTES_PER_ELEMENT,
      );
      first += indices;
    }
  }

  prepareSome(texture: Texture): boolean {
    return this.framesLost === undefined && this.copyOf(texture).sendStrip();
  }

  /** Safari allows a page only a few contexts, and is slow to collect one. */
  dispose(): void {
    this.gl.getExtension('WEBGL_lose_context')?.loseContext();
  }

  private setUp(): void {
    const { gl } = this;
    if (gl.isContextLost()) return;
    noteGpuTextureLimit(gl.getParameter(gl.MAX_TEXTURE_SIZE));
    // WebGL 1 needs this for more than 16,384 quads' indices.
    gl.getExtension('OES_element_index_uint');
    this.canvasSize = installQuadProgram(gl);
    gl.bufferData(gl.ELEMENT_ARRAY_BUFFER, this.quads.indices, gl.STATIC_DRAW);
    gl.pixelStorei(gl.UNPACK_PREMULTIPLY_ALPHA_WEBGL, true);
    gl.enable(gl.BLEND);
    const [red, green, blue] = BACKGROUND;
    gl.clearColor(red / 255, green / 255, blue / 255, 1);
  }

  private sendQuads(layers: readonly PlacedLayer[]): void {
    const { gl } = this;
    const total = layers.reduce((sum, { layer }) => sum + layer.count, 0);
    if (total > this.quads.capacity) {
      this.quads = new Quads(2 * total);
      gl.bufferData(gl.ELEMENT_ARRAY_BUFFER, this.quads.indices, gl.STATIC_DRAW);
    }
    let first = 0;
    for (const placed of layers) {
      this.quads.write(placed, first);
      first += placed.layer.count;
    }
    const corners = this.quads.corners.subarray(0, total * QUAD_WORDS);
    gl.bufferData(gl.ARRAY_BUFFER, corners, gl.STREAM_DRAW);
  }

  private copyOf(texture: Texture): GpuTexture {
    const known = this.copies.get(texture);
    if (known) return known;
    const copy = new GpuTexture(this.gl, texture.image);
    this.copies.set(texture, copy);
    texture.onDispose(() => {
      // A copy that went with a lost context is no longer listed.
      this.copies.get(texture)?.dispose();
      this.copies.delete(texture);
    });
    return copy;
  }
}

/** Nothing, in a browser that has no WebGL. */
export function createWebGlRenderer(canvas: HTMLCanvasElement): Renderer | undefined {
  const gl = canvas.getContext('webgl2', FLAT_PICTURE) ?? canvas.getContext('webgl', FLAT_PICTURE);
  return gl ? new WebGlRenderer(canvas, gl) : undefined;
}
