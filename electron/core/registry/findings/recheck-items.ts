import { and, eq, gt, isNotNull, ne } from 'drizzle-orm';
import type { Database, Transaction } from '#core/platform/database/connection.ts';
import { write } from '#core/platform/database/write.ts';
import { readManifest } from '#core/platform/files/read.ts';
import { CONTENT_CODES } from '#shared/registry/checks/checks.ts';
import { arrangeFindings, findingSchema, type Finding } from '#shared/registry/findings/finding.ts';
import { countFindings } from '#shared/registry/findings/levels.ts';
import { ANALYSIS_CODES, withPlainAnalysis } from '../cards/analysis.ts';
import { makeCards } from '../cards/make.ts';
import { findAnalysis } from '../cards/stored.ts';
import { findNamesake } from '../skills/queries.ts';
import { items } from '../submissions/tables.ts';
import { openStored } from './open-stored.ts';
import { scanFiles } from './scan.ts';

/** A batch is kept short, since pushes wait for the same worker. */
const BATCH = { ms: 500, items: 200 };

/**
 * Checks the next few items after the id `after` again, in a worker. It takes either the pending
 * items or the others, so that those who wait can go first.
 */
export async function recheckItems(
  db: Database,
  { after, pending }: { after: string; pending: boolean },
) {
  const rows = db
    .select({ id: items.id, kind: items.kind, name: items.name, manifest: items.manifest })
    .from(items)
    .where(
      and(
        gt(items.id, after),
        isNotNull(items.manifest),
        (pending ? eq : ne)(items.status, 'pending'),
      ),
    )
    .orderBy(items.id)
    .limit(BATCH.items)
    .all();
  const deadline = performance.now() + BATCH.ms;

  const found = new Map<string, Finding[]>();
  for (const { id, kind, name, manifest } of rows) {
    const files = readManifest(db, manifest);
    const target = pending ? findNamesake(db, { kind, name }) : undefined;
    await openStored(db, [...files, ...readManifest(db, target?.manifest ?? null)]);
    await makeCards(db, [manifest]);
    // The schema drops the fingerprints, which an item does not keep.
    found.set(
      id,
      scanFiles(db, files, kind)
        .findings.filter(isOfContent)
        .map((one) => findingSchema.parse(one)),
    );
    if (performance.now() > deadline) break;
  }
  await write(db, (tx) => {
    for (const [id, findings] of found) replaceFindings(tx, id, findings);
  });
  return { count: found.size, last: [...found.keys()].at(-1) };
}

/**
 * Replaces an item's findings. Those about the push itself, such as what it left out, cannot be
 * found again, and so stay.
 */
function replaceFindings(tx: Transaction, id: string, findings: Finding[]): void {
  const item = tx
    .select({ checks: items.checks, manifest: items.manifest })
    .from(items)
    .where(eq(items.id, id))
    .get();
  if (!item) return;
  const renewed = [...item.checks.filter((one) => !isOfContent(one)), ...findings];
  const checks = arrangeFindings(withPlainAnalysis(renewed, findAnalysis(tx, item.manifest)));
  tx.update(items)
    .set({ checks, findingCounts: countFindings(checks) })
    .where(eq(items.id, id))
    .run();
}

function isOfContent({ code, reason, values }: Finding): boolean {
  const own = code === 'more' ? String(values?.code) : code;
  return (CONTENT_CODES.has(own) || ANALYSIS_CODES.has(own)) && reason !== 'left-behind';
}
