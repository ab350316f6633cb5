const MODULUS = 2 ** 31 - 1;
const MULTIPLIER = 48271;

/** White noise from a Lehmer generator: seeded, so that a sound has the same level every time. */
export function whiteNoise(length: number, seed: number): Float32Array<ArrayBuffer> {
  const samples = new Float32Array(length);
  let state = seed;
  for (let index = 0; index < length; index++) {
    state = (state * MULTIPLIER) % MODULUS;
    samples[index] = (2 * state) / MODULUS - 1;
  }
  return samples;
}
