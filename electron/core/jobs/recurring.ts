import { HOUR_MS } from '#shared/limits.ts';
import type { Context } from '../context.ts';

export interface RecurringJob {
  type: string;
  everyMs: number;
  run(context: Context): Promise<unknown>;
}

export const RECURRING_JOBS: RecurringJob[] = [
  {
    type: 'files.sweep',
    everyMs: HOUR_MS,
    run: ({ workers, clock }) => workers.writer.run('sweep', { now: clock() }),
  },
];
