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
    // Vitest would leave one core free, which of two is half.
    maxWorkers: '100%',
    // Some tests play whole runs. This only ends a hang: no test asserts a speed.
    testTimeout: 120_000,
  },
});
