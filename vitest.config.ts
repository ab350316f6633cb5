import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: [
      'src/**/*.test.ts',
      'goldens/*.test.ts',
      'samples/*.test.ts',
      'lint/*.test.ts',
      'scripts/doc-tables/*.test.ts',
    ],
    // Some tests play whole runs. This only ends a hang: no test asserts a speed.
    testTimeout: 120_000,
  },
});
