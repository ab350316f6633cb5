import { defineConfig, type Plugin } from 'vite';
import { fontSubsets } from './scripts/font-subset-plugin.ts';
import { serviceWorker } from './scripts/service-worker-plugin.ts';

/** Pixi registers these on import: sprite sheets, masks and video, none of which the games use. */
const UNUSED_PIXI = /pixi\.js\/lib\/(spritesheet|rendering)\/init\.mjs$/;

function withoutUnusedPixi(): Plugin {
  return { name: 'without-unused-pixi', load: { filter: { id: UNUSED_PIXI }, handler: () => '' } };
}

/** The site. Its paths are relative, so it works from any folder of any static host. */
export default defineConfig({
  base: './',
  plugins: [withoutUnusedPixi(), fontSubsets(), serviceWorker('src/app/offline/worker.ts')],
  build: {
    outDir: 'dist/site',
    target: 'es2022',
    modulePreload: { polyfill: false },
    license: { fileName: 'licenses.md' },
  },
});
