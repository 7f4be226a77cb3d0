import { eq, isNull } from 'drizzle-orm';
import type { ExportOutput } from '#core/platform/backups/export-output.ts';
import type { Database } from '#core/platform/database/connection.ts';
import { folderNameOf, KINDS } from '#shared/registry/kinds/kind.ts';
import { recalls, skills, skillVersions as versions } from './tables.ts';
import { latestGoodVersionOf, withdrawalsOf } from './withdrawn.ts';

const WITHDRAWN_FILE = 'withdrawn.json';

export function exportSkills(db: Database, output: ExportOutput): void {
  output.attempt('skills', () => writeSkills(db, output));
  output.attempt(WITHDRAWN_FILE, () => writeWithdrawn(db, output));
}

function writeSkills(db: Database, output: ExportOutput): void {
  const live = db.select().from(skills).where(isNull(skills.trashedAt)).all();
  for (const { id, kind, name, latestVersion, publishedVersion } of live) {
    const folder = `${KINDS[kind].plural}/${name}`;
    const label = folderNameOf({ kind, name });
    const all = output.attempt(folder, () =>
      db.select().from(versions).where(eq(versions.skillId, id)).all(),
    );
    if (all) output.counts[`${kind}s` as const]++;
    const latestGood = all && output.attempt(folder, () => latestGoodVersionOf(db, { id }));
    for (const { version, manifest } of all ?? []) {
      if (version === latestGood?.version) output.manifest(folder, manifest);
      else if (version === latestVersion) output.manifest(`withdrawn/${label}`, manifest);
      else if (version === publishedVersion) output.manifest(`published/${label}`, manifest);
      if (output.history) output.manifest(`history/${label}/v${version}`, manifest);
    }
  }
}

/** Says which versions must not be used, also of skills that are gone. */
function writeWithdrawn(db: Database, output: ExportOutput): void {
  const live = db.select().from(skills).where(isNull(skills.trashedAt)).all();
  const withdrawn = {
    versions: live.flatMap(({ id, kind, name }) =>
      withdrawalsOf(db, id).map((one) => ({ kind, name, ...one })),
    ),
    recalls: db
      .select()
      .from(recalls)
      .all()
      .map(({ kind, name, version, digest, reason, recalledAt }) => ({
        kind,
        name,
        version,
        digest,
        reason,
        recalledAt: new Date(recalledAt).toISOString(),
      })),
  };
  if (withdrawn.versions.length + withdrawn.recalls.length === 0) return;
  output.file(WITHDRAWN_FILE, `${JSON.stringify(withdrawn, null, 2)}\n`);
}
