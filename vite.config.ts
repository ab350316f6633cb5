import { optimize } from 'svgo';
import { defineConfig, type Plugin } from 'vite';
import { fontSubsets } from './scripts/font-subset-plugin.ts';
import { filesToPreload, playChunks } from './scripts/play-chunks.ts';
import { serviceWorker } from './scripts/service-worker-plugin.ts';

/** The cabinets' pictures are written to be read, and are an eighth of the lobby's download. */
function minifiedPictures(): Plugin {
  return {
    name: 'minified-pictures',
    generateBundle(_options, bundle): void {
      for (const file of Object.values(bundle)) {
        if (file.type !== 'asset' || !file.fileName.endsWith('.svg')) continue;
        file.source = optimize(Buffer.from(file.source).toString(), { multipass: true }).data;
      }
    },
  };
}

/** The site. Its paths are relative, so it works from any folder of any static host. */
export default defineConfig({
  base: './',
  plugins: [fontSubsets(), minifiedPictures(), serviceWorker('src/app/offline/worker.ts')],
  build: {
    outDir: 'dist/site',
    target: 'es2022',
    modulePreload: { polyfill: false, resolveDependencies: filesToPreload },
    rolldownOptions: { output: { codeSplitting: playChunks() } },
    license: { fileName: 'licenses.md' },
  },
});
