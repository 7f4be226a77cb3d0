import { and, desc, eq, sql } from 'drizzle-orm';
import type { Database, Transaction } from '#core/platform/database/connection.ts';
import { rowId } from '#core/platform/database/paging.ts';
import { moveEntry } from '../catalog/order.ts';
import { requireSkill } from '../skills/queries.ts';
import { skills, skillVersions } from '../skills/tables.ts';
import { items, submissions } from './tables.ts';

// Reviewers work riskiest first, which is no order for a catalog. New skills therefore stand in the
// order of their pushes, and those of one push by name, whichever was approved first.

/** `push` is null for a skill that came another way. */
interface Arrival {
  push: number | null;
  name: string;
}

export function byArrival(a: Arrival, b: Arrival): number {
  return (a.push ?? 0) - (b.push ?? 0) || a.name.localeCompare(b.name, 'en', { numeric: true });
}

export function arrivalOrderOf(db: Database, itemId: string): Arrival {
  const found = db
    .select({ push: rowId(submissions).mapWith(Number), name: items.name })
    .from(items)
    .innerJoin(submissions, eq(submissions.id, items.submissionId))
    .where(eq(items.id, itemId))
    .get();
  return found ?? { push: null, name: '' };
}

/** Moves a skill that was just made, and so is last, above the last ones that arrived after it. */
export function placeByArrival(tx: Transaction, id: string): void {
  const before = firstOfLaterArrivals(tx);
  if (before) {
    moveEntry(tx, skills, requireSkill(tx, id), { before }, (other) => requireSkill(tx, other));
  }
}

function firstOfLaterArrivals(db: Database): string | undefined {
  const query = db
    .select({ id: skills.id, name: skills.name, push: rowId(submissions).as('push') })
    .from(skills)
    .leftJoin(
      skillVersions,
      and(eq(skillVersions.skillId, skills.id), eq(skillVersions.version, 1)),
    )
    .leftJoin(submissions, eq(submissions.id, sql`${skillVersions.origin} ->> 'submissionId'`))
    .orderBy(desc(skills.sortOrder))
    .toSQL();
  // Rows are read one by one, since the second nearly always settles the place.
  const fromLast = db.$client.prepare<unknown[], Arrival & { id: string }>(query.sql);
  let added: Arrival | undefined;
  let passed: (Arrival & { id: string }) | undefined;
  for (const skill of fromLast.iterate(...query.params)) {
    added ??= skill;
    if (skill === added) continue;
    const wasMovedByHand = passed && byArrival(skill, passed) > 0;
    if (wasMovedByHand || byArrival(skill, added) < 0) break;
    passed = skill;
  }
  return passed?.id;
}
