// Spares Pixi from compiling code at run time, which a strict content security policy forbids.
import 'pixi.js/unsafe-eval';
import { isWebGLSupported, type Renderer, WebGLRenderer } from 'pixi.js';
import { noteGpuTextureLimit } from './sheet.ts';

/**
 * WebGL, or else Canvas 2D. Pixi's own chooser would fetch WebGL in a second round trip, and add
 * WebGPU to the site.
 */
export async function createRenderer(): Promise<Renderer> {
  const renderer = isWebGLSupported()
    ? new WebGLRenderer()
    : (await import('./canvas-renderer.ts')).createCanvasRenderer();
  await renderer.init({
    antialias: false,
    background: 0x120b20,
    // Pixi's own events, accessibility and text are unused: the DOM does those jobs.
    skipExtensionImports: true,
  });
  // The few large sprites fill the screen, and a shader that picks among textures is slow to do that.
  renderer.limits.maxBatchableTextures = 1;
  if (renderer instanceof WebGLRenderer) {
    noteGpuTextureLimit(renderer.gl.getParameter(renderer.gl.MAX_TEXTURE_SIZE));
  }
  return renderer;
}
