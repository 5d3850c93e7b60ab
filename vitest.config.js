import { defineConfig } from 'vitest/config';

/** `--mode` chooses a tier. Without one, every test runs at its full size. */
const TIERS = { quick: ['!long'], long: ['long || scaled'] };

export default defineConfig(({ mode }) => ({
  test: {
    include: ['test/**/*.test.ts'],
    globalSetup: ['test/support/set-up.js'],
    tags: [
      { name: 'long', description: 'Runs only in the long tier.' },
      { name: 'scaled', description: 'Runs in both tiers, and does more in the long one.' },
    ],
    tagsFilter: TIERS[mode],
    env: { VENDORVET_TEST_TIER: mode },
    // Loading the product again for each file would double the time. So a test must undo what it changes in its process.
    isolate: false,
    restoreMocks: true,
    unstubEnvs: true,
    unstubGlobals: true,
    maxWorkers: '100%',
    // The time-outs only stop a hang: no test measures speed.
    testTimeout: 180_000,
    hookTimeout: 180_000,
  },
}));
