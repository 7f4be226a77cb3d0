import { hash } from 'node:crypto';
import { eq, sql } from 'drizzle-orm';
import { LRUCache } from 'lru-cache';
import {
  oncePerConnection,
  withoutSyncing,
  type Database,
} from '#core/platform/database/connection.ts';
import { isDamage } from '#core/platform/database/damage.ts';
import { write } from '#core/platform/database/write.ts';
import { buildArchive } from '#core/platform/files/archive.ts';
import { asBuffer } from '#core/platform/files/content.ts';
import { failure } from '#shared/delivery/errors.ts';
import { MB } from '#shared/platform/limits.ts';
import type { Context } from '../context.ts';
import { archives } from './tables.ts';

/** A batch is small, so that other writes can run between two of them. */
const BATCH = 25;

const statementsOf = oncePerConnection((db) => {
  const isIt = eq(archives.manifest, sql.placeholder('manifest'));
  return {
    hash: db.select({ sha256: archives.sha256 }).from(archives).where(isIt).prepare(),
    whole: db.select().from(archives).where(isIt).prepare(),
  };
});

/**
 * Recent zips are cached, since a manifest's zip never changes. Whether it may be served is checked
 * for each request.
 */
const recentOf = oncePerConnection(
  () =>
    new LRUCache<string, typeof archives.$inferSelect>({
      maxSize: 32 * MB,
      sizeCalculation: ({ bytes }) => bytes.length,
    }),
);

/**
 * Builds and stores manifests' zips, in a worker. A zip that a crash loses is built again, to the
 * same bytes.
 */
export async function storeArchives(db: Database, manifests: string[]): Promise<void> {
  for (const manifest of manifests) {
    if (statementsOf(db).hash.get({ manifest })) continue;
    const built = await buildArchive(db, [{ folder: '', manifest }]).catch((error: unknown) => {
      if (!isDamage(error)) throw error;
    });
    if (!built) continue;
    const bytes = asBuffer(built);
    const row = { manifest, bytes, sha256: hash('sha256', bytes) };
    await withoutSyncing(db, () => write(db, (tx) => tx.insert(archives).values(row).run()));
  }
}

/**
 * Returns the SHA-256 of each manifest's zip, which is built on first use. The hash is empty for a
 * damaged manifest.
 */
export async function archiveHashes({ db, workers }: Context, manifests: string[]) {
  const hashOf = (manifest: string) => statementsOf(db).hash.get({ manifest })?.sha256;
  const hashes = manifests.map(hashOf);
  const missing = manifests.filter((_, index) => !hashes[index]);
  for (let start = 0; start < missing.length; start += BATCH) {
    await workers.writer.run('storeArchives', missing.slice(start, start + BATCH));
  }
  return manifests.map((manifest, index) => hashes[index] ?? hashOf(manifest) ?? '');
}

export async function readArchive(context: Context, manifest: string) {
  const recent = recentOf(context.db);
  const known = recent.get(manifest);
  if (known) return known;

  const read = () => statementsOf(context.db).whole.get({ manifest });
  const archive = read() ?? (await archiveHashes(context, [manifest]).then(read));
  if (!archive) throw failure('database_damaged');
  recent.set(manifest, archive);
  return archive;
}
