import type { Context as Earlier } from '#core/personal/context.ts';
import type { WorkersFor } from '#core/platform/workers/pool.ts';
import type { ReplyWriters } from './playground/writers.ts';
import type { tasks } from './tasks.ts';

export type Context = Earlier & {
  workers: WorkersFor<typeof tasks>;
  /** The replies that are being written. */
  replyWriters: ReplyWriters;
};
