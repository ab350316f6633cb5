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
    startRenderPass(target, clears, colour) {
      const { gl } = this.renderer;
      gl.viewport(0, 0, target.pixelWidth, target.pixelHeight);
      if (!clears) return;
      gl.clearColor(...colour);
      gl.clear(gl.COLOR_BUFFER_BIT);
    }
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
  }`;

/** Whoever makes a texture or a buffer destroys it. */
const IDLE_COLLECTOR = `
  export class GCSystem {
    static extension = { type: ['webgl-system', 'canvas-system'], name: 'gc', priority: 0 };
    now = 0;
    addResourceHash() {}
  }`;

/** Colours come as numbers, and go to the canvas as arrays. */
const COLOUR = `
  export class Color {
    static shared = new Color();
    parts = [0, 0, 0, 1];
    setValue(value) {
      if (typeof value === 'string') throw new Error('Give Pixi its colours as numbers.');
      this.parts = typeof value === 'number'
        ? [...[16, 8, 0].map((shift) => ((value >> shift) & 255) / 255), 1]
        : [...(value.parts ?? value)];
      return this;
    }
    get alpha() { return this.parts[3]; }
    setAlpha(alpha) { this.parts[3] = alpha; }
    toArray() { return this.parts; }
    toHex() {
      const bytes = this.parts.slice(0, 3).map((part) => Math.round(part * 255));
      return '#' + bytes.map((byte) => byte.toString(16).padStart(2, '0')).join('');
    }
  }`;

/** The one target is the whole of the canvas. */
const SCREEN_TARGET = `
  export class RenderTarget {
    isRoot = true;
    constructor({ colorTextures: [{ source }] }) { this.colorTexture = source; }
    get pixelWidth() { return this.colorTexture.pixelWidth; }
    get pixelHeight() { return this.colorTexture.pixelHeight; }
    get resolution() { return this.colorTexture.resolution; }
    get size() { return [this.pixelWidth, this.pixelHeight]; }
  }`;

const SCREEN_SYSTEM = `
  import { Matrix } from '../../../../maths/matrix/Matrix.mjs';
  import { calculateProjection } from '../../gpu/renderTarget/calculateProjection.mjs';
  export class RenderTargetSystem {
    projectionMatrix = new Matrix();
    onRenderTargetChange = { add() {} };
    renderStart({ target, clear, clearColor }) {
      const { width, height } = target.colorTexture;
      this.renderTarget = target;
      calculateProjection(this.projectionMatrix, 0, 0, width, height, false);
      this.adaptor.startRenderPass(target, clear, clearColor);
    }
    getGpuRenderTarget(target) { return this.adaptor.initGpuRenderTarget(target); }
  }`;

/** Pixi's tables of attribute formats, worked out from names such as `unorm8x4`. */
const ATTRIBUTE_LAYOUT = `
  export function getAttributeInfoFromFormat(format) {
    const [, kind, bits, size = 1] = /^(\\D+)(\\d+)(?:x(\\d))?$/.exec(format);
    return { size: Number(size), stride: (size * bits) / 8, normalised: kind.endsWith('norm') };
  }`;

const ATTRIBUTE_TYPE = `
  const TYPES = {
    snorm8: 5120, sint8: 5120, unorm8: 5121, uint8: 5121,
    snorm16: 5122, sint16: 5122, unorm16: 5123, uint16: 5123, float32: 5126,
  };
  export const getGlTypeFromFormat = (format) => TYPES[format.split('x')[0]];`;

const GL_CONSTANTS = `
  export const GL_FORMATS = { RGBA: 6408 };
  export const GL_TARGETS = { TEXTURE_2D: 3553 };
  export const GL_TYPES = { UNSIGNED_BYTE: 5121 };
  export const GL_WRAP_MODES = {};`;

/** A shader has one program, for WebGL, and its resources by name. */
const SHADER = `
  export class Shader {
    constructor({ glProgram, resources = {} }) { Object.assign(this, { glProgram, resources }); }
    destroy() { this.resources = null; }
  }`;

/** It has one texture at most, which a sampler reads from the first unit unless told otherwise. */
const RESOURCE_SENDER = `
  function send(renderer, { resources }) {
    for (const resource of Object.values(resources)) {
      if (resource.isUniformGroup) renderer.shader.updateUniformGroup(resource);
      else renderer.texture.bind(resource);
    }
  }
  export const generateShaderSyncPolyfill = () => send;`;

const NO_DEPRECATION = `
  export function deprecation() {}
  export const v8_0_0 = '', v8_3_4 = '', v8_21_0 = '', v8_22_0 = '';`;

export const STAND_INS: Readonly<Record<string, string>> = {
  'rendering/batcher/shared/DefaultShader': SPRITE_SHADER,
  'rendering/renderers/gl/renderTarget/GlRenderTargetAdaptor': SCREEN_ADAPTOR,
  'rendering/renderers/shared/renderTarget/RenderTarget': SCREEN_TARGET,
  'rendering/renderers/shared/renderTarget/RenderTargetSystem': SCREEN_SYSTEM,
  'color/Color': COLOUR,
  'rendering/renderers/shared/geometry/utils/getAttributeInfoFromFormat': ATTRIBUTE_LAYOUT,
  'rendering/renderers/gl/geometry/utils/getGlTypeFromFormat': ATTRIBUTE_TYPE,
  'rendering/renderers/shared/shader/Shader': SHADER,
  'unsafe-eval/shader/generateShaderSyncPolyfill': RESOURCE_SENDER,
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
