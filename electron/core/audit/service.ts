import type { Page } from '#shared/api/list.ts';
import type { AuditEntry, AuditFilter, AuditQuery } from '#shared/audit/routes.ts';
import type { Context } from '../context.ts';
import { pageOfRows } from '../database/paging.ts';
import { asBuffer } from '../files/content.ts';
import { matching } from './filter.ts';
import { auditEntries as entries } from './tables.ts';

export const auditOperations = { list: listEntries, export: exportEntries };

function listEntries({ db }: Context, query: AuditQuery): Page<AuditEntry> {
  return pageOfRows(
    db,
    entries,
    { where: matching(query), by: entries.createdAt, query },
    (row) => ({
      ...row,
      actor: { kind: row.actorKind, id: row.actorId, name: row.actorName },
      target: { id: row.targetId, name: row.targetName },
    }),
  );
}

async function exportEntries({ workers }: Context, filter: AuditFilter): Promise<Buffer> {
  return asBuffer(await workers.readers.run('auditAsCsv', filter));
}
