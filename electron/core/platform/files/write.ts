import { eq, sql } from 'drizzle-orm';
import type { SkillFile } from '#shared/platform/files/manifest.ts';
import { oncePerConnection, type Transaction } from '../database/connection.ts';
import { digestOf } from './content.ts';
import { blobContents, blobs, manifestEntries, manifests } from './tables.ts';

/**
 * Stores a file's `bytes`, or without them renews a stored file against the sweep. Storing a file
 * again mends it, if the disk has damaged it. Returns whether bytes were written.
 */
export function putBlob(tx: Transaction, file: SkillFile & { bytes?: Buffer }, now: number) {
  const { sha256, size, binary, shebang, bytes } = file;
  const statements = statementsOf(tx);
  const isStored = statements.renewBlob.run({ sha256, now }).changes > 0;
  if (isStored && !bytes) return false;
  if (!isStored) statements.addBlob.run({ sha256, size, binary, shebang, now });
  statements.putContent.run({ sha256, bytes });
  return true;
}

/** Stores a list of stored files, or renews it against the sweep. */
export function putManifest(tx: Transaction, files: SkillFile[], now: number): void {
  const [statements, digest] = [statementsOf(tx), digestOf(files)];
  if (statements.renewManifest.run({ digest, now }).changes > 0) return;
  statements.addManifest.run({ digest, now });
  for (const { path, sha256, executable } of files) {
    statements.addEntry.run({ digest, path, sha256, executable });
  }
}

const statementsOf = oncePerConnection((tx: Transaction) => {
  const given = sql.placeholder;
  const storedAt = sql`${given('now')}`;
  const [sha256, digest] = [given('sha256'), given('digest')];
  const facts = { size: given('size'), binary: given('binary'), shebang: given('shebang') };
  const entry = { manifest: digest, path: given('path'), sha256, executable: given('executable') };
  return {
    renewBlob: tx.update(blobs).set({ storedAt }).where(eq(blobs.sha256, sha256)).prepare(),
    addBlob: tx
      .insert(blobs)
      .values({ sha256, ...facts, storedAt })
      .prepare(),
    putContent: tx
      .insert(blobContents)
      .values({ sha256, bytes: given('bytes') })
      .onConflictDoUpdate({
        target: blobContents.sha256,
        set: { bytes: sql`excluded.bytes` },
        setWhere: sql`${blobContents.bytes} <> excluded.bytes`,
      })
      .prepare(),
    renewManifest: tx
      .update(manifests)
      .set({ storedAt })
      .where(eq(manifests.digest, digest))
      .prepare(),
    addManifest: tx.insert(manifests).values({ digest, storedAt }).prepare(),
    addEntry: tx.insert(manifestEntries).values(entry).prepare(),
  };
});
