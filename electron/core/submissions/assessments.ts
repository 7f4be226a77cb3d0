import { and, eq, inArray, notExists, or } from 'drizzle-orm';
import type { Database } from '../database/connection.ts';
import { assessments, items } from './tables.ts';

/**
 * Call it in every transaction that may change how pending items stand: with the name of the skill or
 * item concerned, or with none for all.
 */
export function forgetAssessments(db: Database, name?: string): void {
  if (name === undefined) return void db.delete(assessments).run();
  const namesakes = db
    .select({ id: items.id })
    .from(items)
    .where(and(eq(items.status, 'pending'), eq(items.name, name)));
  db.delete(assessments)
    .where(or(eq(assessments.skillName, name), inArray(assessments.itemId, namesakes)))
    .run();
}

/** Oldest first. */
export function listUnassessed(db: Database, limit = Number.MAX_SAFE_INTEGER): string[] {
  const assessed = db.select().from(assessments).where(eq(assessments.itemId, items.id));
  return db
    .select({ id: items.id })
    .from(items)
    .where(and(eq(items.status, 'pending'), notExists(assessed)))
    .orderBy(items.createdAt)
    .limit(limit)
    .all()
    .map(({ id }) => id);
}
