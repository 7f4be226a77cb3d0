import { defineConfig } from 'vitest/config';
import { COMMON } from '../vitest.config.ts';

/** The main paths of each domain, as far as they fit in a minute. */
const API_TESTS = [
  'platform/{events,lists}',
  'identity/{devices,keys}',
  'registry/{approval,catalog,merge,skills,submissions}',
  'mcp/mcp-review',
  'delivery/recalls',
  'personal/prompts-and-styles',
  'trials/personas',
  'app/domains',
];

/** For `npm run test:quick`: every unit test and some API tests, none of which needs a build. */
export default defineConfig({
  test: {
    ...COMMON,
    include: [
      '{build,electron,renderer,shared}/**/*.test.js',
      ...API_TESTS.map((files) => `tests/api/${files}.test.js`),
    ],
    env: { SKILLDESK_TEST_WORKER: 'electron/core/app/worker.ts' },
    maxWorkers: 2,
  },
});
