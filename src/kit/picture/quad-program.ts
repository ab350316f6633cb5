/** The one shader, and how it reads `Quads`. */
import { CORNER_WORDS } from './quads.ts';

export type Gl = WebGLRenderingContext;

const VERTEX_SHADER = `
  attribute vec2 place;
  attribute vec2 uv;
  attribute vec4 colour;
  uniform vec2 canvasSize;
  varying vec2 texturePlace;
  varying vec4 tint;
  void main() {
    gl_Position = vec4((place / canvasSize - 0.5) * vec2(2.0, -2.0), 0.0, 1.0);
    texturePlace = uv;
    tint = vec4(colour.bgr, 1.0) * colour.a;
  }`;

// A phone's medium precision cannot tell an atlas's pixels apart.
const FRAGMENT_SHADER = `
  precision highp float;
  uniform sampler2D image;
  varying vec2 texturePlace;
  varying vec4 tint;
  void main() {
    gl_FragColor = texture2D(image, texturePlace) * tint;
  }`;

function link(gl: Gl): WebGLProgram {
  const program = gl.createProgram();
  for (const [type, source] of [
    [gl.VERTEX_SHADER, VERTEX_SHADER],
    [gl.FRAGMENT_SHADER, FRAGMENT_SHADER],
  ] as const) {
    const shader = gl.createShader(type) as WebGLShader;
    gl.shaderSource(shader, source);
    gl.compileShader(shader);
    gl.attachShader(program, shader);
  }
  gl.linkProgram(program);
  if (gl.getProgramParameter(program, gl.LINK_STATUS) || gl.isContextLost()) return program;
  throw new Error(`the graphics card refused a shader: ${gl.getProgramInfoLog(program)}`);
}

/** Binds the program and its two buffers for good. Gives the place of `canvasSize`. */
export function installQuadProgram(gl: Gl): WebGLUniformLocation | null {
  const program = link(gl);
  gl.useProgram(program);
  gl.bindBuffer(gl.ARRAY_BUFFER, gl.createBuffer());
  gl.bindBuffer(gl.ELEMENT_ARRAY_BUFFER, gl.createBuffer());

  const wordBytes = Float32Array.BYTES_PER_ELEMENT;
  for (const { name, size, type, word } of [
    { name: 'place', size: 2, type: gl.FLOAT, word: 0 },
    { name: 'uv', size: 2, type: gl.FLOAT, word: 2 },
    { name: 'colour', size: 4, type: gl.UNSIGNED_BYTE, word: 4 },
  ]) {
    const slot = gl.getAttribLocation(program, name);
    const isShare = type === gl.UNSIGNED_BYTE;
    gl.vertexAttribPointer(slot, size, type, isShare, CORNER_WORDS * wordBytes, word * wordBytes);
    gl.enableVertexAttribArray(slot);
  }
  return gl.getUniformLocation(program, 'canvasSize');
}
