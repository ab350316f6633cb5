/** Gets a Chromium for the browser tests and the benchmark, if there is none. */
import { execSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { findChromium } from './chromium.ts';

function isRootOnDebian(): boolean {
  // Ubuntu also has /etc/debian_version, but its chromium package only installs a snap.
  const release = existsSync('/etc/os-release') ? readFileSync('/etc/os-release', 'utf8') : '';
  return process.getuid?.() === 0 && /^ID=debian$/m.test(release);
}

if (!findChromium()) {
  const command = isRootOnDebian()
    ? 'apt-get update && DEBIAN_FRONTEND=noninteractive apt-get install -y chromium-headless-shell'
    : 'npx playwright install chromium';
  console.error(`No Chromium found, so running: ${command}`);
  execSync(command, { stdio: ['ignore', process.stderr, process.stderr] });
}
