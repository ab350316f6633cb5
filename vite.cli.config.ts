import { defineConfig } from 'vite';
import manifest from './package.json' with { type: 'json' };

/** The `tricade` command. Only the packages under `dependencies` are left out of the bundle. */
export default defineConfig({
  publicDir: false,
  ssr: { noExternal: true, external: Object.keys(manifest.dependencies) },
  build: {
    ssr: true,
    outDir: 'dist/cli',
    target: 'node20',
    rolldownOptions: { input: { tricade: 'src/cli/tricade.ts' } },
  },
});
