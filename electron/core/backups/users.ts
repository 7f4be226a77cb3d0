import { sql, type SQL } from 'drizzle-orm';
import type { Database } from '../database/connection.ts';

// Says whose a damaged blob or manifest is, in a sentence to follow the damage.

const NAMED = 5;

export function usersOfBlob(db: Database, sha256: string): string {
  const holders = sql`select manifest, path || ' in ' as place from manifest_entries where sha256 = ${sha256}`;
  return describe(db, 'It is', holders);
}

export function usersOfManifest(db: Database, digest: string): string {
  return describe(db, 'It belongs to', sql`select ${digest} as manifest, '' as place`);
}

function describe(db: Database, opening: string, holders: SQL): string {
  const users = db.all<{ user: string }>(sql`
    with held as (${holders})
    select place || name || ' v' || version as user
      from held join skill_versions using (manifest) join skills on skills.id = skill_id
    union all select place || 'the submitted item ' || name from held join skill_submission_items using (manifest)
      where status <> 'approved'
    union all select place || 'a draft of ' || name from held join skill_drafts using (manifest)`);
  if (users.length === 0) return '';
  const rest = users.length > NAMED ? `, and ${users.length - NAMED} more` : '';
  return ` ${opening} ${users
    .slice(0, NAMED)
    .map(({ user }) => user)
    .join(', ')}${rest}.`;
}
