import { defineConfig } from 'vite';
import manifest from './package.json' with { type: 'json' };

/**
 * The `tricade` command, and the workers in which its server verifies runs and its lab plays them.
 * Only the packages under `dependencies` are left out of the bundle.
 */
export default defineConfig({
  publicDir: false,
  ssr: { noExternal: true, external: Object.keys(manifest.dependencies) },
  build: {
    ssr: true,
    outDir: 'dist/cli',
    target: 'node20',
    rolldownOptions: {
      input: {
        tricade: 'src/cli/tricade.ts',
        'verify-worker': 'src/server/verify/worker.ts',
        'lab-worker': 'src/cli/lab-worker.ts',
      },
    },
  },
});
