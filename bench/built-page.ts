import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build, type InlineConfig, preview } from 'vite';
import { REPLAY_FOLDER } from '../goldens/catalogue.ts';
import { fontSubsets } from '../scripts/font-subset-plugin.ts';

/** Builds the page in one of the benchmark's folders as the site is built, and serves it meanwhile. */
export async function withPage<Outcome>(
  folder: string,
  use: (address: string) => Promise<Outcome>,
): Promise<Outcome> {
  const outDir = mkdtempSync(join(tmpdir(), 'tricade-bench-'));
  const config: InlineConfig = {
    configFile: false,
    root: fileURLToPath(new URL(folder, import.meta.url)),
    publicDir: REPLAY_FOLDER,
    logLevel: 'error',
    plugins: [fontSubsets()],
    build: { outDir, target: 'es2022' },
    preview: {
      host: '127.0.0.1',
      port: 0,
      // An isolated page gets a clock that is precise to microseconds.
      headers: {
        'Cross-Origin-Opener-Policy': 'same-origin',
        'Cross-Origin-Embedder-Policy': 'require-corp',
      },
    },
  };
  await build(config);
  const server = await preview(config);

  try {
    return await use(String(server.resolvedUrls?.local[0]));
  } finally {
    await server.close();
    rmSync(outDir, { recursive: true });
  }
}
