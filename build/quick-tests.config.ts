import { defineConfig } from 'vitest/config';
import { COMMON } from '../vitest.config.ts';

/** The way from a push to a published skill. Each file costs seconds, since its workers run unbuilt. */
const API_TESTS = 'tests/api/registry/{submissions,approval,skills,catalog}.test.js';

/** For `npm run test:quick`: every unit test and some API tests, none of which needs a build. */
export default defineConfig({
  test: {
    ...COMMON,
    include: ['{build,electron,renderer,shared}/**/*.test.js', 'tests/docs.test.js', API_TESTS],
    env: { SKILLDESK_TEST_WORKER: 'electron/core/app/worker.ts' },
    maxWorkers: 2,
  },
});
