import { sqliteTable, text } from 'drizzle-orm/sqlite-core';

/** A column of JSON. Without a name, it is named after its key. */
export const json = <Value>(name = '') => text(name, { mode: 'json' }).$type<Value>();

/**
 * The target of a foreign key into a later domain, whose tables cannot be imported. It is for rows
 * that the database deletes with their parent, and nothing is read through it.
 */
export const idOfTable = (name: string) => sqliteTable(name, { id: text() }).id;
