import type { Tasks } from '#core/platform/workers/task-types.ts';
import { parseConfig } from './config/parse.ts';
import { reviewTools } from './servers/review.ts';
import { checkOutput } from './tester/check-output.ts';

/** This domain's work that runs in a worker thread. */
export const tasks = {
  checkOutput,
  parseConfig,
  reviewTools,
} satisfies Tasks;
