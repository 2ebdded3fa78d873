import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['__tests__/**/*.test.ts'],
    // These bound a hang. No test measures speed.
    testTimeout: 180_000,
    hookTimeout: 180_000,
    maxWorkers: 3,
    isolate: false,
  },
});
