import { checkpoint } from './database/connection.ts';
import { buildArchive } from './files/archive.ts';
import { sweep } from './files/sweep.ts';
import type { Tasks } from './workers/task-types.ts';

/** This domain's work that runs in a worker thread. */
export const tasks = {
  buildArchive,
  checkpoint,
  sweep,
} satisfies Tasks;
