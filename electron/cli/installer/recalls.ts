import { listReceipts } from '#core/installs/receipts.ts';
import type { Recall, Release } from '#shared/distribution/schemas.ts';
import type { Entry, Site } from './lock.ts';

/** The digests in the lock file, and those on disk, which a pulled lock file may have left behind. */
export function heldIn(site: Site): string[] {
  return [
    ...new Set(
      [...Object.values(site.lock.skills), ...installedIn(site)].map(({ digest }) => digest),
    ),
  ];
}

/** What is on disk. The lock file speaks for a skill that came with the repository, and has no receipt yet. */
export function installedIn({ home, scope, lock }: Site): { name: string; digest: string }[] {
  const receipts = listReceipts(home).filter(
    (receipt) => receipt.scope === scope && receipt.by === 'command',
  );
  const others = Object.entries(lock.skills).filter(
    ([name]) => !receipts.some((receipt) => receipt.name === name),
  );
  return [...receipts, ...others.map(([name, entry]) => ({ ...entry, name }))].map(
    ({ name, digest }) => ({ name, digest }),
  );
}

export function recallOf(recalls: Recall[], { digest }: { digest: string }): Recall | undefined {
  return recalls.find((recall) => recall.digest === digest);
}

/** What a recalled entry becomes: the published version, or nothing. */
export function afterRecall(entry: Entry, published?: Release | null) {
  return published ? { ...entry, version: published.version, digest: published.digest } : undefined;
}
