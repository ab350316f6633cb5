/** Runs in a page. Browsers differ in how they take a part of an image, so each of them is asked. */
import { GpuTexture } from '../../src/kit/picture/gpu-texture.ts';

const WIDTH = 1000;
const HEIGHT = 700;

/** Each row has its number in its red and green. */
function numberedRows() {
  const canvas = Object.assign(document.createElement('canvas'), { width: WIDTH, height: HEIGHT });
  const pen = canvas.getContext('2d', { willReadFrequently: true });
  for (let row = 0; row < HEIGHT; row++) {
    pen.fillStyle = `rgb(${row % 256} ${Math.floor(row / 256)} 9)`;
    pen.fillRect(0, row, WIDTH, 1);
  }
  return canvas;
}

function countWrongRows(gl) {
  const texture = gl.getParameter(gl.TEXTURE_BINDING_2D);
  gl.bindFramebuffer(gl.FRAMEBUFFER, gl.createFramebuffer());
  gl.framebufferTexture2D(gl.FRAMEBUFFER, gl.COLOR_ATTACHMENT0, gl.TEXTURE_2D, texture, 0);
  const column = new Uint8Array(4 * HEIGHT);
  gl.readPixels(WIDTH - 1, 0, 1, HEIGHT, gl.RGBA, gl.UNSIGNED_BYTE, column);
  let wrong = 0;
  for (let row = 0; row < HEIGHT; row++) {
    const [red, green, blue] = column.subarray(4 * row);
    if (red + 256 * green !== row || blue !== 9) wrong++;
  }
  return wrong;
}

/** The rows that are wrong on the GPU, for each kind of image, sent in no strips, in one and in all. */
export async function wrongRows(kind = 'webgl2') {
  const gl = document.createElement('canvas').getContext(kind);
  gl.pixelStorei(gl.UNPACK_PREMULTIPLY_ALPHA_WEBGL, true);
  const canvas = numberedRows();
  const bitmap = await createImageBitmap(canvas, { premultiplyAlpha: 'premultiply' });
  return [canvas, bitmap].flatMap((image) =>
    [0, 1, Infinity].map((strips) => {
      const texture = new GpuTexture(gl, image);
      for (let sent = 0; sent < strips && texture.sendStrip(); sent++);
      texture.bindWhole();
      return countWrongRows(gl);
    }),
  );
}
