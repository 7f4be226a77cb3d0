import { eq } from 'drizzle-orm';
import type { Database } from '../database/connection.ts';
import { settings } from './tables.ts';

/** Call it inside a transaction. Null goes back to the default. */
export function writeGroup(db: Database, prefix: string, changes: Record<string, unknown>): void {
  for (const [field, value] of Object.entries(changes)) {
    const name = prefix + field;
    db.delete(settings).where(eq(settings.name, name)).run();
    if (value !== null) db.insert(settings).values({ name, value }).run();
  }
}
