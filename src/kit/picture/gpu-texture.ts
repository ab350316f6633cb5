import type { Plate } from './plate.ts';
import type { Gl } from './quad-program.ts';

/** A slow device sends a megabyte in about two milliseconds. */
const STRIP_PIXELS = 256 * 1024;

/** The GPU's copy of an image, which can be sent a strip at a time. */
export class GpuTexture {
  private readonly gl: Gl;
  private readonly image: Plate['image'];
  private readonly handle: WebGLTexture;
  private rowsLeft: number;

  constructor(gl: Gl, image: Plate['image']) {
    this.gl = gl;
    this.image = image;
    this.rowsLeft = image.height;
    this.handle = gl.createTexture();
    gl.bindTexture(gl.TEXTURE_2D, this.handle);
    gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MIN_FILTER, gl.LINEAR);
    gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_WRAP_S, gl.CLAMP_TO_EDGE);
    gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_WRAP_T, gl.CLAMP_TO_EDGE);
  }

  /** For drawing. Whatever is still to be sent goes now. */
  bindWhole(): void {
    this.gl.bindTexture(this.gl.TEXTURE_2D, this.handle);
    this.sendRows(Infinity);
  }

  /** Gives whether more is left. */
  sendStrip(): boolean {
    this.gl.bindTexture(this.gl.TEXTURE_2D, this.handle);
    this.sendRows(Math.ceil(STRIP_PIXELS / this.image.width));
    return this.rowsLeft > 0;
  }

  dispose(): void {
    this.gl.deleteTexture(this.handle);
  }

  private sendRows(most: number): void {
    if (this.rowsLeft === 0) return;
    const { gl, image } = this;
    const { width, height } = image;
    const rows = Math.min(most, this.rowsLeft);
    const { TEXTURE_2D, RGBA, UNSIGNED_BYTE } = gl;
    // WebGL 1 cannot take a part of an image.
    if (!canTakeParts(gl) || rows === height) {
      gl.texImage2D(TEXTURE_2D, 0, RGBA, RGBA, UNSIGNED_BYTE, image);
      this.rowsLeft = 0;
      return;
    }

    const top = height - this.rowsLeft;
    if (top === 0) gl.texStorage2D(TEXTURE_2D, 1, gl.RGBA8, width, height);
    gl.pixelStorei(gl.UNPACK_SKIP_ROWS, top);
    gl.texSubImage2D(TEXTURE_2D, 0, 0, top, width, rows, RGBA, UNSIGNED_BYTE, image);
    gl.pixelStorei(gl.UNPACK_SKIP_ROWS, 0);
    this.rowsLeft -= rows;
  }
}

function canTakeParts(gl: Gl): gl is Gl & WebGL2RenderingContext {
  return 'texStorage2D' in gl;
}
