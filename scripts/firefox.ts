import which from 'which';

/** The one that TRICADE_FIREFOX names, else one on the PATH. */
export function findFirefox(): string | undefined {
  const onPath = ['firefox-esr', 'firefox'].map((name) => which.sync(name, { nothrow: true }));
  return process.env.TRICADE_FIREFOX || onPath.find((path) => path !== null);
}
