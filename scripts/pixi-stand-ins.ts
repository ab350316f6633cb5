/** Modules of Pixi's `lib` that `trim-pixi-plugin.ts` replaces with the little that the games need. */

function emptyPool(name: string): string {
  return `
    export class ${name}Class { setScreenSize() {} removeScreen() {} }
    export const ${name} = new ${name}Class();`;
}

function onlyRgba(name: string, value: string): string {
  return `export const ${name} = (gl) => ({ rgba8unorm: ${value}, bgra8unorm: ${value} });`;
}

/** A batch of sprites has one texture, and is never rounded to whole pixels. */
const SPRITE_SHADER = `
  import { GlProgram } from '../../renderers/gl/shader/GlProgram.mjs';
  import { Shader } from '../../renderers/shared/shader/Shader.mjs';
  const vertex = \`
    attribute vec2 aPosition;
    attribute vec2 aUV;
    attribute vec4 aColor;
    uniform mat3 uProjectionMatrix;
    uniform mat3 uWorldTransformMatrix;
    uniform vec4 uWorldColorAlpha;
    varying vec2 vUV;
    varying vec4 vColour;
    void main() {
      vec3 place = uProjectionMatrix * uWorldTransformMatrix * vec3(aPosition, 1.0);
      gl_Position = vec4(place.xy, 0.0, 1.0);
      vUV = aUV;
      vColour = vec4(aColor.rgb, 1.0) * aColor.a * uWorldColorAlpha;
    }\`;
  const fragment = \`
    uniform sampler2D uTexture;
    varying vec2 vUV;
    varying vec4 vColour;
    void main() {
      gl_FragColor = texture2D(uTexture, vUV) * vColour;
    }\`;
  export class DefaultShader extends Shader {
    constructor() { super({ glProgram: GlProgram.from({ vertex, fragment }) }); }
  }`;

const SCREEN_ADAPTOR = `
  export class GlRenderTargetAdaptor {
    init(renderer) { this.renderer = renderer; }
    startRenderPass(target, clears, colour, { width, height }) {
      const { gl } = this.renderer;
      gl.viewport(0, 0, width, height);
      if (!clears) return;
      gl.clearColor(...colour);
      gl.clear(gl.COLOR_BUFFER_BIT);
    }
    initGpuRenderTarget() { return {}; }
    resizeGpuRenderTarget() {}
    destroyGpuRenderTarget() {}
    setFragmentOutputs() {}
  }`;

const UNIFORM_SENDER = `
  const SENDERS = {
    f32: (gl, place, value) => gl.uniform1f(place, value),
    'vec2<f32>': (gl, place, value) => gl.uniform2fv(place, value),
    'vec4<f32>': (gl, place, value) => gl.uniform4fv(place, value),
    'mat3x3<f32>': (gl, place, value) => gl.uniformMatrix3fv(place, false, value.toArray(true)),
  };
  export function generateUniformsSyncPolyfill(group, inProgram) {
    const used = Object.values(group.uniformStructures).filter(({ name }) => inProgram[name]);
    return (places, values, { gl }) => {
      for (const { name, type } of used) SENDERS[type](gl, places[name].location, values[name]);
    };
  }`;

/** Only WebGPU needs to hear when a resource changes. */
const BIND_GROUP = `
  export class BindGroup {
    resources = {};
    setResource(resource, index) { this.resources[index] = resource; }
    getResource(index) { return this.resources[index]; }
    destroy() { this.resources = null; }
  }`;

/** Whoever makes a texture or a buffer destroys it. */
const IDLE_COLLECTOR = `
  export class GCSystem {
    static extension = { type: ['webgl-system', 'canvas-system'], name: 'gc', priority: 0 };
    now = 0;
    addCollection() {}
    addResourceHash() {}
  }`;

const GL_CONSTANTS = `
  export const GL_FORMATS = { RGBA: 6408 };
  export const GL_TARGETS = { TEXTURE_2D: 3553 };
  export const GL_WRAP_MODES = {};
  export const GL_TYPES = {
    BYTE: 5120, UNSIGNED_BYTE: 5121, SHORT: 5122, UNSIGNED_SHORT: 5123,
    INT: 5124, UNSIGNED_INT: 5125, FLOAT: 5126, HALF_FLOAT: 36193,
  };`;

const NO_DEPRECATION = `
  export function deprecation() {}
  export const v8_0_0 = '', v8_3_4 = '', v8_21_0 = '', v8_22_0 = '';`;

export const STAND_INS: Readonly<Record<string, string>> = {
  'rendering/batcher/shared/DefaultShader': SPRITE_SHADER,
  'rendering/renderers/gl/renderTarget/GlRenderTargetAdaptor': SCREEN_ADAPTOR,
  'unsafe-eval/uniforms/generateUniformsSyncPolyfill': UNIFORM_SENDER,
  'rendering/renderers/gpu/shader/BindGroup': BIND_GROUP,
  'rendering/renderers/shared/GCSystem': IDLE_COLLECTOR,
  'rendering/renderers/gl/texture/const': GL_CONSTANTS,
  'utils/logging/deprecation': NO_DEPRECATION,
  // No texture is turned on its sheet.
  'maths/matrix/groupD8': 'export const groupD8 = { isVertical: () => false };',
  // Our shaders choose among no textures, and all their attributes are floats.
  'rendering/batcher/gl/utils/checkMaxIfStatementsInShader':
    'export const checkMaxIfStatementsInShader = () => 1;',
  'rendering/renderers/gl/shader/program/mapType': `
    export const mapType = (gl, type) => type;
    export const mapGlToVertexFormat = () => 'float32';`,
  'rendering/renderers/gl/shader/program/defaultValue': 'export const defaultValue = () => 0;',
  // `npm run dev` has the full account of a faulty shader.
  'rendering/renderers/gl/shader/program/logProgramError':
    'export const logProgramError = (gl, program) => console.error(gl.getProgramInfoLog(program));',
  'rendering/renderers/gl/shader/program/preprocessors/setProgramName':
    'export const setProgramName = (source) => source;',
  // These register sprite sheets, masks and video on import.
  'spritesheet/init': '',
  'rendering/init': '',
  // These lend surfaces to filters and text.
  'rendering/renderers/shared/texture/TexturePool': emptyPool('TexturePool'),
  'rendering/renderers/shared/texture/CanvasPool': emptyPool('CanvasPool'),
  // Every texture is flat, with a byte for each of four channels.
  'rendering/renderers/gl/texture/uploaders/glUploadCubeTextureResource':
    'export function createGlUploadCubeTextureResource() {}',
  'rendering/renderers/gl/texture/utils/mapFormatToGlFormat': onlyRgba(
    'mapFormatToGlFormat',
    'gl.RGBA',
  ),
  'rendering/renderers/gl/texture/utils/mapFormatToGlInternalFormat': onlyRgba(
    'mapFormatToGlInternalFormat',
    'gl.RGBA',
  ),
  'rendering/renderers/gl/texture/utils/mapFormatToGlType': onlyRgba(
    'mapFormatToGlType',
    'gl.UNSIGNED_BYTE',
  ),
  // A shader may come without a program for WebGPU.
  'rendering/renderers/gpu/shader/GpuProgram': 'export class GpuProgram { static from() {} }',
};
