import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['test/**/*.test.ts'],
    globalSetup: ['test/support/postgres.js'],
    maxWorkers: '100%',
    // The time-outs only stop a hang: no test measures speed.
    testTimeout: 180_000,
    hookTimeout: 180_000,
  },
});
