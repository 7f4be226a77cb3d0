import { listReceipts } from '#core/installs/receipts.ts';
import type { Recall, Release } from '#shared/distribution/schemas.ts';
import { say } from '../client/output.ts';
import type { Entry, Site } from './lock.ts';

/** The digests in the lock file, and those on disk, which a pulled lock file may have left behind. */
export function heldIn({ home, scope, lock }: Site): string[] {
  const installed = listReceipts(home).filter((receipt) => receipt.scope === scope);
  return [...new Set([...Object.values(lock.skills), ...installed].map(({ digest }) => digest))];
}

export function recallOf(recalls: Recall[], { digest }: { digest: string }): Recall | undefined {
  return recalls.find((recall) => recall.digest === digest);
}

/** What a recalled entry becomes: the published version, or nothing. */
export function afterRecall(recall: Recall, entry: Entry, published?: Release | null) {
  const outcome = published ? `v${published.version} takes its place.` : 'It is quarantined.';
  say(`${recall.name} v${recall.version} was recalled: ${recall.reason.replace(/\s+/g, ' ')}`);
  say(`  ${outcome}`);
  return published ? { ...entry, version: published.version, digest: published.digest } : undefined;
}
