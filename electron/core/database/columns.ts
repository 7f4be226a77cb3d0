import { text } from 'drizzle-orm/sqlite-core';

/** A column of JSON. Without a name, it is named after its key. */
export const json = <Value>(name = '') => text(name, { mode: 'json' }).$type<Value>();
