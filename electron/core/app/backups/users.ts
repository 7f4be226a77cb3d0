import { sql, type SQL } from 'drizzle-orm';
import type { Database } from '#core/platform/database/connection.ts';
import type { Damage } from '#shared/app/backups/routes.ts';

// Finds what uses a damaged blob or manifest.

const NAMED = 5;

export function usersOfBlob(db: Database, sha256: string) {
  return usersOf(db, sql`select manifest, path from manifest_entries where sha256 = ${sha256}`);
}

export function usersOfManifest(db: Database, digest: string) {
  return usersOf(db, sql`select ${digest} as manifest, null as path`);
}

function usersOf(db: Database, holders: SQL) {
  const users = db.all<Damage['users'][number]>(sql`
    with held as (${holders})
    select 'version' as kind, name, version, held.path
      from held join skill_versions using (manifest) join skills on skills.id = skill_id
    union all select 'item', name, null, held.path from held join skill_submission_items using (manifest)
      where status <> 'approved'
    union all select 'draft', name, null, held.path from held join skill_drafts using (manifest)`);
  return { users: users.slice(0, NAMED), userCount: users.length };
}
