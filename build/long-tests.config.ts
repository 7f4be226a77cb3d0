import { defineConfig } from 'vitest/config';
import { COMMON, PROJECTS } from '../vitest.config.ts';

/** For `npm run test:long`: the suite with its cases tagged `long`, and what takes minutes or fetches packages. */
export default defineConfig({
  test: {
    ...COMMON,
    env: { SKILLDESK_TEST_IN_APP: '1' },
    projects: [
      ...PROJECTS,
      {
        extends: true,
        test: {
          name: 'long',
          include: ['tests/long/*.test.js'],
          testTimeout: 60 * 60_000,
          isolate: true,
          maxWorkers: 1,
          sequence: { groupOrder: 1 },
        },
      },
    ],
  },
});
