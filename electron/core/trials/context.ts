import type { Context as Earlier } from '#core/personal/context.ts';
import type { ReplyWriters } from './playground/writers.ts';

export type Context = Earlier & {
  /** The replies that are being written. */
  replyWriters: ReplyWriters;
};
