import { eq } from 'drizzle-orm';
import type { TriggerCases } from '#shared/triggers/routes.ts';
import type { Database } from '../database/connection.ts';
import { caseLists, runs } from './tables.ts';

export function readCases(db: Database, skillName: string): TriggerCases {
  const row = db.select().from(caseLists).where(eq(caseLists.skillName, skillName)).get();
  return { cases: row?.cases ?? [], revision: row?.revision ?? 0 };
}

/** Call it in the transaction that approves an item as a new skill of another name. */
export function copyCases(db: Database, from: string, skillName: string, updatedAt: number): void {
  const { cases } = readCases(db, from);
  if (cases.length === 0) return;
  db.insert(caseLists)
    .values({ skillName, cases, revision: 1, updatedAt })
    .onConflictDoNothing()
    .run();
}

/** Call it in the transaction that purges the last skill of this name. */
export function forgetCases(db: Database, skillName: string): void {
  db.delete(caseLists).where(eq(caseLists.skillName, skillName)).run();
  db.delete(runs).where(eq(runs.skillName, skillName)).run();
}
