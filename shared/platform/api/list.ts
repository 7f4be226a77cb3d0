import { z } from 'zod';
import { MAX_PAGE_SIZE } from '../limits.ts';

type SortOrder = 'asc' | 'desc';

export interface ListQuery<SortKey extends string = string> {
  limit: number;
  offset: number;
  sort_by: SortKey;
  sort_order: SortOrder;
}

export interface Page<Row> {
  data: Row[];
  meta: ListQuery & { total: number; has_more: boolean };
}

/** The paging and sorting that every list takes. The first sort key is the default. */
export function listQuery<const Keys extends readonly [string, ...string[]]>(
  sortKeys: Keys,
  defaultOrder: SortOrder,
) {
  return z.object({
    limit: z.coerce.number<number>().int().min(1).max(MAX_PAGE_SIZE).default(50),
    offset: z.coerce.number<number>().int().min(0).default(0),
    sort_by: z.literal<Keys[number][]>([...sortKeys]).default(sortKeys[0] as never),
    sort_order: z.enum(['asc', 'desc']).default(defaultOrder),
  });
}

export function pageOf<Row extends z.ZodType>(row: Row) {
  return z.object({
    data: z.array(row),
    meta: z.object({
      total: z.int(),
      limit: z.int(),
      offset: z.int(),
      has_more: z.boolean(),
      sort_by: z.string(),
      sort_order: z.enum(['asc', 'desc']),
    }),
  });
}
