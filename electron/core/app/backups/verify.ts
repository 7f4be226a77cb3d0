import { hash } from 'node:crypto';
import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { sql } from 'drizzle-orm';
import type { Database } from '#core/platform/database/connection.ts';
import { formatOf, withReadOnlyDatabase } from '#core/platform/database/read-only.ts';
import { asFailure } from '#core/platform/database/storage-failure.ts';
import { digestOf } from '#core/platform/files/content.ts';
import { describeDamage } from '#shared/app/backups/damage.ts';
import type { Damage, Report } from '#shared/app/backups/routes.ts';
import { failure } from '#shared/app/errors.ts';
import { usersOfBlob, usersOfManifest } from './users.ts';

// This file uses plain SQL, since it must read every released format. It names only what the first
// format has.

export interface DatabaseFile {
  path: string;
  /** The newest format that this release knows. */
  format: number;
}

const MAX_REPORTED = 200;

/** Checks a snapshot of a database, even while another process writes to it. */
export function verifyFile({ path, format }: DatabaseFile): Report {
  const report: Report = { ok: true, damage: [], blobs: 0, manifests: 0 };
  const found: Checking['found'] = (part, code, given) => {
    const facts = { part, code, id: '', details: {}, users: [], userCount: 0, ...given };
    const message = describeDamage(facts);
    const isNew = !report.damage.some((one) => one.message === message);
    report.ok = false;
    if (isNew && report.damage.length < MAX_REPORTED) report.damage.push({ ...facts, message });
  };

  withReadOnlyDatabase(path, (db) => {
    for (const check of [
      checkKind,
      checkPages,
      checkLinks,
      checkBlobs,
      checkManifests,
      checkSkills,
    ]) {
      try {
        check({ db, path, format, report, found });
      } catch (error) {
        if (asFailure(error)?.code !== 'database_damaged') throw error;
        if (isOtherKind(error, path)) throw failure('database_foreign', { path });
        found('database', 'part_unreadable', { details: { cause: (error as Error).message } });
      }
    }
  });
  return report;
}

/** In a data folder's own database, a header that is not SQLite's is damage like any other. */
function isOtherKind(error: unknown, path: string): boolean {
  return (
    (error as { code?: string }).code === 'SQLITE_NOTADB' &&
    !existsSync(join(dirname(path), 'lock'))
  );
}

interface Checking extends DatabaseFile {
  db: Database;
  report: Report;
  found: (part: Damage['part'], code: Damage['code'], facts: Partial<Damage>) => void;
}

function checkKind({ db, path, format }: Checking) {
  db.$client.exec('BEGIN');
  const tables = db.all(
    sql`select 1 from sqlite_schema where name in ('blob_contents', 'skill_versions')`,
  );
  if (tables.length < 2 || formatOf(db) < 1) throw failure('database_foreign', { path });
  if (formatOf(db) > format) throw failure('database_too_new', { path });
}

function checkPages({ db, found }: Checking) {
  const lines = db.$client.prepare<[], string>('PRAGMA integrity_check(20)').pluck().iterate();
  for (const text of lines) {
    for (const line of text.split('\n')) {
      if (line === 'ok' || line.startsWith('***')) continue;
      found('database', 'page_damaged', { details: { cause: line } });
    }
  }
}

function checkLinks({ db, found }: Checking) {
  const broken = db.all<{ name: string; parent: string; count: number }>(
    sql`select "table" as name, parent, count(*) as count from pragma_foreign_key_check group by 1, 2`,
  );
  for (const { name, parent, count } of broken) {
    found('database', 'rows_missing', { id: name, details: { table: name, parent, count } });
  }
}

function checkBlobs({ db, report, found }: Checking) {
  const content = db.$client
    .prepare<[string], Buffer>('select bytes from blob_contents where sha256 = ?')
    .pluck();
  for (const { sha256, size } of db.all<{ sha256: string; size: number }>(
    sql`select sha256, size from blobs`,
  )) {
    report.blobs++;
    const fault = faultOf(() => content.get(sha256), sha256, size);
    if (fault) found('blob', fault, { id: sha256, ...usersOfBlob(db, sha256) });
  }
}

function faultOf(read: () => Buffer | undefined, sha256: string, size: number) {
  try {
    const bytes = read();
    if (bytes === undefined) return 'blob_missing';
    return bytes.length === size && hash('sha256', bytes) === sha256 ? undefined : 'blob_changed';
  } catch (error) {
    if (asFailure(error)?.code !== 'database_damaged') throw error;
    return 'blob_unreadable';
  }
}

function checkManifests({ db, report, found }: Checking) {
  const entriesOf = db.$client.prepare<
    [string],
    { path: string; sha256: string; executable: number }
  >('select path, sha256, executable from manifest_entries where manifest = ?');
  for (const { digest } of db.all<{ digest: string }>(sql`select digest from manifests`)) {
    report.manifests++;
    const files = entriesOf
      .all(digest)
      .map((file) => ({ ...file, size: 0, executable: file.executable === 1 }));
    if (digestOf(files) === digest) continue;
    found('manifest', 'manifest_changed', { id: digest, ...usersOfManifest(db, digest) });
  }
}

function checkSkills({ db, found }: Checking) {
  const gapped = db.all<{ id: string; name: string }>(sql`
    select id, name from skills where published_version > latest_version or latest_version <>
      (select count(*) from skill_versions where skill_id = skills.id and version <= latest_version)`);
  for (const { id, name } of gapped) {
    found('skill', 'version_missing', { id, details: { name } });
  }
}
