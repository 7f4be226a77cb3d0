import type { Page } from '#shared/platform/api/list.ts';
import { MAX_PAGE_SIZE } from '#shared/platform/limits.ts';

export type LoadPage<Row> = (page: { offset: number; limit: number }) => Promise<Page<Row>>;

/** Yields the rows of a list from one index to another, loaded as they are asked for. */
export async function* rowsOf<Row>(load: LoadPage<Row>, from = 0, to = Infinity) {
  for (let offset = from; offset <= to; offset += MAX_PAGE_SIZE) {
    const { data, meta } = await load({ offset, limit: Math.min(MAX_PAGE_SIZE, to - offset + 1) });
    yield* data;
    if (!meta.has_more) return;
  }
}

/** Loads every page of a list that is shown whole, since one page would silently hide the rest. */
export async function loadAll<Row>(load: LoadPage<Row>): Promise<Row[]> {
  const rows: Row[] = [];
  for await (const row of rowsOf(load)) rows.push(row);
  return rows;
}
