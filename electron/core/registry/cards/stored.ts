import { and, eq, sql } from 'drizzle-orm';
import { oncePerConnection, type Database } from '#core/platform/database/connection.ts';
import { CHECKS_REVISION } from '#shared/registry/checks/revision.ts';
import { findInheritedLicence } from '../licences/inherited.ts';
import { withRepositoryLicence } from '../licences/read.ts';
import type { Analysis } from './analysis.ts';
import { manifestCards as cards } from './tables.ts';

const statementsOf = oncePerConnection((db) => {
  const isWanted = and(
    eq(cards.manifest, sql.placeholder('manifest')),
    eq(cards.revision, CHECKS_REVISION),
  );
  return {
    find: db.select({ analysis: cards.analysis }).from(cards).where(isWanted).prepare(),
    has: db.select({ revision: cards.revision }).from(cards).where(isWanted).prepare(),
  };
});

/** Returns what today's analysis made of a manifest, or nothing while its card is not ready. */
export function findAnalysis(db: Database, manifest?: string | null): Analysis | undefined {
  if (!manifest) return undefined;
  const row = statementsOf(db).find.get({ manifest });
  return row && withRepositoryLicence(row.analysis, findInheritedLicence(db, manifest));
}

export function lacksCard(db: Database, manifest?: string | null): manifest is string {
  return typeof manifest === 'string' && !statementsOf(db).has.get({ manifest });
}
