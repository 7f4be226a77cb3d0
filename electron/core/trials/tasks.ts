import type { Tasks } from '#core/platform/workers/task-types.ts';
import { divideForReading } from './second-reader/material.ts';

/** This domain's work that runs in a worker thread. */
export const tasks = {
  divideForReading,
} satisfies Tasks;
