import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    setupFiles: 'tests/helpers/temporary-home.js',
    testTimeout: 60_000,
    hookTimeout: 60_000,
    expect: { requireAssertions: true, poll: { timeout: 15_000 } },
    maxWorkers: 2,
  },
});
