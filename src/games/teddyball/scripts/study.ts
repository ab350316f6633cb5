/** Measures what the lab's curves leave out of Rush's balance. */
import { fileURLToPath } from 'node:url';
import { importBundled } from '../../../../scripts/bundle.ts';
import { printStudies } from '../../../../scripts/study-command.ts';

// Vite gathers the level files, so Node cannot import the game itself.
const { STUDIES, play } = await importBundled<typeof import('./studies.ts')>(
  fileURLToPath(new URL('./studies.ts', import.meta.url)),
);
await printStudies('study-rush', STUDIES, play);
