import { recallsOf } from '#core/delivery/channels/recall.ts';
import type { Database } from '#core/platform/database/connection.ts';
import { ancestryOf, madeFrom } from './skill-base.ts';
import { digestOfFields } from './store.ts';
import type { OwnSkillRow } from './tables.ts';

/**
 * Returns the recall of the version that a private skill was made from, or that its proposal
 * became.
 */
export function recallOf(db: Database, row: OwnSkillRow) {
  const ancestry = ancestryOf(db, row);
  // Once a skill is deleted for good, only the digests say what became of the proposals.
  const proposed = ancestry.sourceId
    ? [ancestry.approved.at(-1)?.manifest]
    : (row.proposals ?? []).map(({ digest }) => digest);
  const digests = [madeFrom(ancestry)?.manifest, ...proposed].flatMap((digest) => digest ?? []);
  const recall = digests.length > 0 ? recallsOf(db, digests).at(-1) : undefined;
  if (!recall) return null;

  const { name, version, digest, reason } = recall;
  // Keeping a copy answers one reason. A recall for another asks again.
  const key = digestOfFields({ digest, reason });
  return { name, version, reason, key, isKept: row.keptRecall === key };
}

/** A copy of a recalled version reaches no agent until a member has decided about it. */
export function isWithheld(db: Database, row: OwnSkillRow): boolean {
  return recallOf(db, row)?.isKept === false;
}
