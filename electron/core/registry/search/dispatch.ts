import { max } from 'drizzle-orm';
import type { Database } from '#core/platform/database/connection.ts';
import { skills } from '../skills/tables.ts';

/**
 * Up to this size a search takes a few milliseconds, which is less than starting a thread for it
 * would.
 */
const SEARCHED_IN_PLACE = 2000;

/** Whether a query should go to a worker. */
export function isSlowSearch(db: Database, { q }: { q?: string }): boolean {
  const newest = () =>
    db
      .select({ serial: max(skills.serial) })
      .from(skills)
      .get()?.serial ?? 0;
  return !!q && newest() > SEARCHED_IN_PLACE;
}
