import type { Transaction } from '#core/platform/database/connection.ts';
import { recordEvidence } from '#core/registry/evidence/evidence.ts';
import { placeOf } from './claims.ts';
import { EVIDENCE_SOURCE, findSetting, isWhole, readingsOf } from './queries.ts';

/**
 * Tells review what the readings of some files amount to. Concerns are counted over all of them, so
 * that reading again cannot take one back. Besides the files, the change that was last asked about
 * must have been read.
 */
export function reportToReview(tx: Transaction, digest: string): void {
  const all = readingsOf(tx, digest);
  const concerns = all.flatMap(({ claims }) => claims).filter(({ isConcern }) => isConcern);
  const [files, change] = [all.find(({ base }) => !base), all.find(({ base }) => base)];
  const isFinished = files !== undefined && isWhole(files) && (!change || isWhole(change));
  recordEvidence(tx, digest, EVIDENCE_SOURCE, {
    concerns: new Set(concerns.map(placeOf)).size,
    isUnfinished: !isFinished && findSetting(tx) !== undefined,
  });
}
