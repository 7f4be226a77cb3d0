import { and, eq } from 'drizzle-orm';
import type { Transaction } from '#core/platform/database/connection.ts';
import { recordEvidence } from '#core/registry/evidence/evidence.ts';
import { items } from '#core/registry/submissions/tables.ts';
import { baseOf, listReadItemsFor } from './base.ts';
import { placeOf } from './claims.ts';
import { EVIDENCE_SOURCE, findSetting, isWhole, readingsOf } from './queries.ts';

/**
 * Tells review what the readings of some files amount to. Concerns are counted over all of them, so
 * that reading again cannot take one back. Besides the files, two changes must have been read: the one
 * that was last asked about, and the one that approval would make now.
 */
export function reportToReview(tx: Transaction, digest: string): void {
  const all = readingsOf(tx, digest);
  const concerns = all.flatMap(({ claims }) => claims).filter(({ isConcern }) => isConcern);
  const bases = [null, all.find(({ base }) => base)?.base ?? null, ...presentBasesOf(tx, digest)];
  const isFinished = bases.every((base) => {
    const latest = all.find((row) => row.base === base);
    return latest !== undefined && isWhole(latest);
  });
  recordEvidence(tx, digest, EVIDENCE_SOURCE, {
    concerns: new Set(concerns.map(placeOf)).size,
    isUnfinished: !isFinished && findSetting(tx) !== undefined,
  });
}

/** A reading of a change says nothing of the change against another version. */
export function reportNewBaseline(tx: Transaction, skillName?: string): void {
  if (!findSetting(tx)) return;
  for (const { manifest } of listReadItemsFor(tx, skillName)) reportToReview(tx, manifest ?? '');
}

function presentBasesOf(tx: Transaction, digest: string): string[] {
  return tx
    .select()
    .from(items)
    .where(and(eq(items.manifest, digest), eq(items.status, 'pending')))
    .all()
    .flatMap((item) => baseOf(tx, item, undefined)?.digest ?? []);
}
