import { asBuffer } from '#core/platform/files/content.ts';
import type { AuditFilter, AuditQuery } from '#shared/app/audit/routes.ts';
import type { Context } from '../context.ts';
import { listAudit } from './list.ts';

export const auditOperations = { list, export: exportEntries };

function list({ db, workers }: Context, query: AuditQuery) {
  return query.q || query.involving
    ? workers.readers.run('searchAudit', query)
    : listAudit(db, query);
}

async function exportEntries({ workers }: Context, filter: AuditFilter): Promise<Buffer> {
  return asBuffer(await workers.readers.run('auditAsCsv', filter));
}
