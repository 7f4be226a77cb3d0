import { eq, sql } from 'drizzle-orm';
import {
  oncePerConnection,
  type Database,
  type Transaction,
} from '#core/platform/database/connection.ts';
import type { Licence } from '#shared/registry/capabilities/card.ts';
import { strictestOf } from './copying.ts';
import { inheritedLicences as inherited } from './tables.ts';

const rowsOf = oncePerConnection((db) =>
  db
    .select()
    .from(inherited)
    .where(eq(inherited.manifest, sql.placeholder('manifest')))
    .prepare(),
);

/** Finds the licence of the repository that these files came from. Of several, the strictest counts. */
export function findInheritedLicence(db: Database, manifest: string): Licence | undefined {
  return strictestOf(
    rowsOf(db)
      .all({ manifest })
      .map(({ licence }) => licence),
  );
}

/** Files that come with no licence keep the one that they came with before. */
export function recordInheritedLicence(
  tx: Transaction,
  submitterId: string,
  { digest, repositoryLicence: licence }: { digest: string | null; repositoryLicence?: Licence },
): void {
  if (!digest || !licence) return;
  tx.insert(inherited)
    .values({ manifest: digest, submitterId, licence })
    .onConflictDoUpdate({ target: [inherited.manifest, inherited.submitterId], set: { licence } })
    .run();
}

/** Files that are renamed, merged or edited here stay under the licence that they came with. */
export function passOnInheritedLicence(tx: Transaction, from: string, to: string): void {
  for (const row of rowsOf(tx).all({ manifest: from })) {
    tx.insert(inherited)
      .values({ ...row, manifest: to })
      .onConflictDoNothing()
      .run();
  }
}
