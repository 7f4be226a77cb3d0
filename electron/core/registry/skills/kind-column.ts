import { text } from 'drizzle-orm/sqlite-core';
import type { Kind } from '#shared/registry/kinds/kind.ts';

/** Each table that holds a name has this column beside it, since each kind has names of its own. */
export const kindColumn = () => text().$type<Kind>().notNull().default('skill');
