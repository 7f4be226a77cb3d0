import { stringify } from 'csv-stringify/sync';
import { auditEntries as entries } from '#core/platform/audit/tables.ts';
import type { Database } from '#core/platform/database/connection.ts';
import { rowId } from '#core/platform/database/paging.ts';
import type { AuditFilter } from '#shared/app/audit/routes.ts';
import { matching } from './filter.ts';

const COLUMNS = [
  'time',
  'action',
  'actorKind',
  'actorName',
  'actorId',
  'address',
  'targetName',
  'targetId',
  'details',
];

/** Writes the audit log as CSV, in a worker. The byte order mark tells Excel that the file is UTF-8. */
export function auditAsCsv(db: Database, filter: AuditFilter): Uint8Array {
  const rows = db
    .select()
    .from(entries)
    .where(matching(db, filter))
    .orderBy(entries.createdAt, rowId(entries))
    .all()
    .map((row) => ({ ...row, time: new Date(row.createdAt).toISOString() }));
  const text = stringify(rows, {
    columns: COLUMNS,
    header: true,
    bom: true,
    escape_formulas: true,
    quoted_string: true,
    record_delimiter: 'windows',
  });
  return new TextEncoder().encode(text);
}
