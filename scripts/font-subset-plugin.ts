import { readFile } from 'node:fs/promises';
import { basename } from 'node:path';
import subsetFont from 'subset-font';
import type { Plugin } from 'vite';
import { COMMON_CHARACTERS } from '../src/kit/ui/common-characters.ts';

/** Kerning is kept. Ligatures and other alternate glyphs would be a tenth of the file. */
const SUBSETTING = { targetFormat: 'woff2' as const, keepFeatures: ['kern'] };

/** Importing `FONT.woff2?common` gives the address of a copy with only the common characters. */
export function fontSubsets(): Plugin {
  return {
    name: 'font-subsets',
    // The development server gives the whole font.
    apply: 'build',
    enforce: 'pre',
    load: {
      filter: { id: /\.woff2\?common$/ },
      async handler(id: string): Promise<string> {
        const path = id.replace('?common', '');
        const source = await subsetFont(await readFile(path), COMMON_CHARACTERS, SUBSETTING);
        const file = this.emitFile({ type: 'asset', name: `common-${basename(path)}`, source });
        return `export default import.meta.ROLLUP_FILE_URL_${file};`;
      },
    },
  };
}
