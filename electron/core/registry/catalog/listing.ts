import { and, eq, or, sql, type SQL } from 'drizzle-orm';
import type { SQLiteColumn, SQLiteTable } from 'drizzle-orm/sqlite-core';
import type { Database } from '#core/platform/database/connection.ts';
import { nameKeyOf } from '#core/platform/database/names.ts';
import { containing, pageOfRows } from '#core/platform/database/paging.ts';
import type { EntryQuery } from '#shared/registry/catalog/entries.ts';

type Named = SQLiteTable &
  Record<'nameKey' | 'createdAt' | 'updatedAt', SQLiteColumn> & { description?: SQLiteColumn };

/** Each word must be in the name or the description. Nothing else is searched, since it may be hidden. */
export function matching({ nameKey, description }: Named, q = ''): SQL | undefined {
  const has = (word: string) =>
    or(
      containing(nameKeyOf(word), nameKey),
      description && containing(word.toLowerCase(), sql`lowercase(${description})`),
    );
  return and(...q.split(/\s+/).map(has));
}

export function sortColumnsOf({ nameKey, createdAt, updatedAt }: Named) {
  return { name: nameKey, created_at: createdAt, updated_at: updatedAt };
}

/** Lists a page of prompts, image styles or MCP servers. */
export function listEntries<
  Table extends Named & Record<'enabled' | 'sortOrder', SQLiteColumn>,
  Entry,
>(
  db: Database,
  table: Table,
  { filter, ...query }: EntryQuery & { filter?: SQL },
  describe: (row: Table['$inferSelect']) => Entry,
) {
  const { q, enabled, sort_by } = query;
  const isEnabled = enabled === undefined ? undefined : eq(table.enabled, enabled);
  const by = sort_by === 'sort_order' ? table.sortOrder : sortColumnsOf(table)[sort_by];
  const where = and(matching(table, q), isEnabled, filter);
  return pageOfRows(db, table, { where, by, query }, describe);
}
