import { and, eq } from 'drizzle-orm';
import type { Database } from '#core/platform/database/connection.ts';
import { countRows } from '#core/platform/database/paging.ts';
import { failure } from '#shared/identity/errors.ts';
import { members } from './tables.ts';

/** To anyone outside it, a workspace does not exist. */
export function requireMember(db: Database, accountId: string, workspaceId: string): void {
  const isMember = and(eq(members.workspaceId, workspaceId), eq(members.accountId, accountId));
  if (countRows(db, members, isMember) === 0) throw failure('workspace_not_found');
}
