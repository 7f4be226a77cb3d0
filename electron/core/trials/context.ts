import type { Context as Earlier } from '#core/personal/context.ts';
import type { Writers } from './playground/writers.ts';

export type Context = Earlier & {
  /** The replies that are being written. */
  writers: Writers;
};
