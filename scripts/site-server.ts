import { spawn } from 'node:child_process';
import { fileURLToPath } from 'node:url';

export const BUILT_COMMAND: string = fileURLToPath(
  new URL('../dist/cli/tricade.js', import.meta.url),
);

export interface SiteServer {
  /** As the command printed it. */
  readonly address: string;
  stop(): void;
}

/** Runs the built `tricade serve` on a free port of the loopback address. */
export function startSiteServer(): Promise<SiteServer> {
  const child = spawn(
    process.execPath,
    [BUILT_COMMAND, 'serve', '--host', '127.0.0.1', '--port', '0'],
    {
      stdio: ['ignore', 'pipe', 'inherit'],
    },
  );
  return new Promise((resolve, reject) => {
    child.stdout.on('data', (text: Buffer) => {
      const address = /http:\S+/.exec(text.toString())?.[0];
      if (address) resolve({ address, stop: () => void child.kill() });
    });
    child.on('exit', () => reject(new Error('tricade serve stopped; was the project built?')));
  });
}
