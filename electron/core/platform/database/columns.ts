import { customType, sqliteTable, text } from 'drizzle-orm/sqlite-core';
import { parseExactly } from '#shared/platform/long-integers.ts';

/** A column of JSON. Without a name, it is named after its key. */
export const json = <Value>(name = '') => text(name, { mode: 'json' }).$type<Value>();

/** The same, for another program's JSON, whose whole numbers must keep all their digits. */
export const exactJson = <Value>(name = '') =>
  customType<{ data: unknown; driverData: string }>({
    dataType: () => 'text',
    toDriver: (value) => JSON.stringify(value),
    fromDriver: (stored) => parseExactly(stored),
  })(name).$type<Value>();

/**
 * The target of a foreign key into a later domain, whose tables cannot be imported. It is for rows
 * that the database deletes with their parent, and nothing is read through it.
 */
export const idOfTable = (name: string) => sqliteTable(name, { id: text() }).id;
