import { defineConfig } from 'vite';

/** The site. Its paths are relative, so it works from any folder of any static host. */
export default defineConfig({
  base: './',
  build: { outDir: 'dist/site', target: 'es2022' },
});
