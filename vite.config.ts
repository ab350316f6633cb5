import { optimize } from 'svgo';
import { defineConfig, type Plugin } from 'vite';
import { fontSubsets } from './scripts/font-subset-plugin.ts';
import { serviceWorker } from './scripts/service-worker-plugin.ts';

/** Pixi registers these on import: sprite sheets, masks and video, none of which the games use. */
const UNUSED_PIXI = /pixi\.js\/lib\/(spritesheet|rendering)\/init\.mjs$/;

function withoutUnusedPixi(): Plugin {
  return { name: 'without-unused-pixi', load: { filter: { id: UNUSED_PIXI }, handler: () => '' } };
}

/** The cabinets' pictures are written to be read, and are an eighth of the lobby's download. */
function minifiedPictures(): Plugin {
  return {
    name: 'minified-pictures',
    generateBundle(_options, bundle): void {
      for (const file of Object.values(bundle)) {
        if (file.type !== 'asset' || !file.fileName.endsWith('.svg')) continue;
        file.source = optimize(Buffer.from(file.source).toString()).data;
      }
    },
  };
}

/** The site. Its paths are relative, so it works from any folder of any static host. */
export default defineConfig({
  base: './',
  plugins: [
    withoutUnusedPixi(),
    fontSubsets(),
    minifiedPictures(),
    serviceWorker('src/app/offline/worker.ts'),
  ],
  build: {
    outDir: 'dist/site',
    target: 'es2022',
    modulePreload: { polyfill: false },
    license: { fileName: 'licenses.md' },
  },
});
