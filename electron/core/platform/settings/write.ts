import { eq } from 'drizzle-orm';
import type { Transaction } from '../database/connection.ts';
import { settings } from './tables.ts';

/** Writes a group of settings. A null value resets a setting to its default. */
export function writeGroup(
  tx: Transaction,
  prefix: string,
  changes: Record<string, unknown>,
): void {
  for (const [field, value] of Object.entries(changes)) {
    const name = prefix + field;
    tx.delete(settings).where(eq(settings.name, name)).run();
    if (value !== null) tx.insert(settings).values({ name, value }).run();
  }
}
