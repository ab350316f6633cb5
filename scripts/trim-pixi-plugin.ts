/**
 * Pixi's renderer imports every system that it has, so a bundler can drop none of them. The games
 * draw only sprites and particles, and this leaves the rest out of the site.
 */
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { normalizePath, type Plugin } from 'vite';

/** Modules of Pixi's `lib`, each of whose exports becomes an extension that registers nowhere. */
const UNUSED = [
  // Masks, meshes and vector graphics
  'rendering/mask/alpha/AlphaMaskPipe',
  'rendering/mask/stencil/StencilMaskPipe',
  'rendering/renderers/gl/GlStencilSystem',
  'scene/graphics/gl/GlGraphicsAdaptor',
  'scene/mesh/gl/GlMeshAdaptor',
  // Drawing anywhere but on the screen. The back buffer would also leak a shader for each renderer.
  'rendering/renderers/gl/GlBackBufferSystem',
  'rendering/renderers/shared/extract/ExtractSystem',
  'rendering/renderers/shared/extract/GenerateTextureSystem',
  // Uniform buffers
  'rendering/renderers/gl/GlUboSystem',
  'rendering/renderers/gpu/GpuUboSystem',
  'rendering/renderers/shared/shader/UboSystem',
  'unsafe-eval/ubo/generateUboSyncPolyfill',
  // Compilers of code at run time, which `pixi.js/unsafe-eval` replaces
  'rendering/renderers/gl/shader/GenerateShaderSyncCode',
  'rendering/renderers/gl/shader/utils/generateUniformsSync',
  'scene/particle-container/shared/utils/generateParticleUpdateFunction',
  // Old names for its garbage collector, its greeting, and textures that are not canvases
  'rendering/renderers/shared/texture/RenderableGCSystem',
  'rendering/renderers/shared/texture/TextureGCSystem',
  'rendering/renderers/shared/startup/HelloSystem',
  'rendering/renderers/gl/texture/uploaders/glUploadCompressedTextureResource',
];

const REWRITTEN: Readonly<Record<string, string>> = {
  // These register sprite sheets, masks and video on import.
  'spritesheet/init': '',
  'rendering/init': '',
  // A shader may come without a program for WebGPU.
  'rendering/renderers/gpu/shader/GpuProgram': 'export class GpuProgram { static from() {} }',
  'scene/particle-container/shared/shader/particles.wgsl': `export default '';`,
  // `canvas-renderer.ts` adds the pipe for Canvas 2D.
  'scene/particle-container/init': `
    import { extensions } from '../../extensions/Extensions.mjs';
    import { GlParticleContainerPipe } from './gl/GlParticleContainerPipe.mjs';
    extensions.add(GlParticleContainerPipe);`,
};

/** Pixi parses colours that are given as text with this library. Ours are numbers. */
const COLOUR_PARSER = /node_modules\/colord\//;
const NO_COLOUR_PARSER = `
  export default undefined;
  export function extend() {}
  export function colord() { throw new Error('Give Pixi its colours as numbers.'); }`;

function inertExports(source: string): string {
  const names = /^export \{ (.+) \};$/m.exec(source)?.[1]?.split(', ') ?? [];
  return names
    .map((name) => `export class ${name} { static extension = { type: [] }; }`)
    .join('\n');
}

export function trimPixi(): Plugin {
  const lib = dirname(createRequire(import.meta.url).resolve('pixi.js'));
  const standIns = new Map<string, string>();

  /** Reading the module fails the build if a new Pixi has moved it. */
  function replace(module: string, rewrite: (source: string) => string): void {
    const path = normalizePath(join(lib, `${module}.mjs`));
    standIns.set(path, rewrite(readFileSync(path, 'utf8')));
  }
  for (const module of UNUSED) replace(module, inertExports);
  for (const [module, code] of Object.entries(REWRITTEN)) replace(module, () => code);

  return {
    name: 'trim-pixi',
    apply: 'build',
    load: {
      filter: { id: [/node_modules\/pixi\.js\//, COLOUR_PARSER] },
      handler: (id: string) => (COLOUR_PARSER.test(id) ? NO_COLOUR_PARSER : standIns.get(id)),
    },
  };
}
