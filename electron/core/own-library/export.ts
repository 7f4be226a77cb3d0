import { eq } from 'drizzle-orm';
import type { Database } from '../database/connection.ts';
import { skills } from '../skills/tables.ts';
import { recallOf } from './recalled.ts';
import { ancestryOf, madeFrom } from './skill-base.ts';
import type { OwnSkillRow } from './tables.ts';

/** What an export says of where a private skill came from. Undefined for one that is no copy. */
export function describeCopy(db: Database, row: OwnSkillRow) {
  const ancestry = ancestryOf(db, row);
  const [base, recall] = [madeFrom(ancestry), recallOf(db, row)];
  if (!base && !recall) return undefined;
  const isSource = eq(skills.id, ancestry.sourceId ?? '');
  return {
    source: db.select().from(skills).where(isSource).get()?.name ?? recall?.name ?? null,
    version: base?.version ?? null,
    digest: base?.manifest ?? null,
    recall: recall && { version: recall.version, reason: recall.reason, isKept: recall.isKept },
  };
}
