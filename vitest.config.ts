import { defaultExclude, defineConfig, type TestProjectConfiguration } from 'vitest/config';

const WINDOW_TESTS = 'tests/window/*.test.js';

export const COMMON = {
  setupFiles: ['tests/helpers/temporary-home.js'],
  testTimeout: 60_000,
  hookTimeout: 60_000,
  expect: { requireAssertions: true, poll: { timeout: 15_000 } },
  maxWorkers: 3,
  // No test replaces a module, so a worker loads the server once for all its files.
  isolate: false,
  unstubEnvs: true,
  fsModuleCache: true,
  tags: [
    { name: 'long', description: 'Slow, with a quicker case beside it. Only test:long runs it.' },
  ],
};

/** They run in the order of their names, so the longest files do not start last. */
export const PROJECTS: TestProjectConfiguration[] = [
  {
    extends: true,
    test: {
      name: 'desktop',
      include: [WINDOW_TESTS],
      setupFiles: ['tests/helpers/own-display.js'],
    },
  },
  {
    extends: true,
    test: { name: 'headless', exclude: [...defaultExclude, WINDOW_TESTS, 'tests/long'] },
  },
];

export default defineConfig({ test: { ...COMMON, projects: PROJECTS } });
