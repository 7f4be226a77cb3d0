import { defineConfig } from 'vitest/config';

/** For `npm run test:long`: what takes minutes, or fetches packages. */
export default defineConfig({
  test: {
    include: ['tests/long/*.test.js'],
    setupFiles: ['tests/helpers/temporary-home.js'],
    testTimeout: 60 * 60_000,
    expect: { requireAssertions: true },
  },
});
