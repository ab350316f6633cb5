import { fileURLToPath } from 'node:url';
import { bundleScript } from '../../scripts/bundle.ts';

export const NO_WRONG_ROWS = [0, 0, 0, 0, 0, 0];

/** An expression for a page, which gives the rows that reach the GPU wrongly in six uploads. */
export async function uploadCheck(kind = 'webgl2') {
  const entry = fileURLToPath(new URL('./upload-probe.ts', import.meta.url));
  return `(() => { ${await bundleScript(entry, 'probe')}; return probe.wrongRows('${kind}'); })()`;
}
