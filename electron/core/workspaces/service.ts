import { and, eq, inArray, ne } from 'drizzle-orm';
import type { Topic } from '#shared/events/routes.ts';
import { failure } from '#shared/errors/app-error.ts';
import type { Workspace, WorkspaceQuery } from '#shared/workspaces/routes.ts';
import { requireAccount } from '../accounts/queries.ts';
import { accounts } from '../accounts/tables.ts';
import { recordAudit, type Acting } from '../audit/record.ts';
import { commit, type Context } from '../context.ts';
import type { Database } from '../database/connection.ts';
import { shortId } from '../database/ids.ts';
import { nameKeyOf } from '../database/names.ts';
import { countRows, pageOfRows } from '../database/paging.ts';
import { members, workspaces } from './tables.ts';

export const workspaceOperations = { list, create, rename, remove, addMember, removeMember };

const TOPICS: Topic[] = ['accounts', 'audit'];
const SORT_COLUMNS = { name: workspaces.nameKey, created_at: workspaces.createdAt };

function list({ db }: Context, query: WorkspaceQuery, memberId?: string) {
  const joined = db
    .select({ id: members.workspaceId })
    .from(members)
    .where(eq(members.accountId, memberId ?? ''));
  const where = memberId ? inArray(workspaces.id, joined) : undefined;
  return pageOfRows(db, workspaces, { where, by: SORT_COLUMNS[query.sort_by], query }, ({ id }) =>
    describe(db, id),
  );
}

function create(context: Context, actor: Acting, name: string) {
  return commit(context, TOPICS, (db, now) => {
    const id = shortId('ws');
    db.insert(workspaces)
      .values({ id, ...freeName(db, id, name), createdAt: now })
      .run();
    recordAudit(db, actor, now, 'workspace.create', { id, name });
    return describe(db, id);
  });
}

function rename(context: Context, actor: Acting, id: string, name: string) {
  return commit(context, TOPICS, (db, now) => {
    const workspace = describe(db, id);
    db.update(workspaces)
      .set(freeName(db, id, name))
      .where(eq(workspaces.id, id))
      .run();
    if (name !== workspace.name) {
      recordAudit(db, actor, now, 'workspace.update', workspace, { name });
    }
    return describe(db, id);
  });
}

function remove(context: Context, actor: Acting, id: string) {
  return commit(context, TOPICS, (db, now) => {
    recordAudit(db, actor, now, 'workspace.delete', describe(db, id));
    db.delete(workspaces).where(eq(workspaces.id, id)).run();
  });
}

function addMember(context: Context, actor: Acting, workspaceId: string, accountId: string) {
  return commit(context, TOPICS, (db, now) => {
    const [workspace, { name }] = [describe(db, workspaceId), requireAccount(db, accountId)];
    const { changes } = db
      .insert(members)
      .values({ workspaceId, accountId })
      .onConflictDoNothing()
      .run();
    if (changes > 0) {
      recordAudit(db, actor, now, 'workspace.add-member', workspace, { account: name });
    }
    return describe(db, workspaceId);
  });
}

function removeMember(context: Context, actor: Acting, workspaceId: string, accountId: string) {
  return commit(context, TOPICS, (db, now) => {
    const [workspace, { name }] = [describe(db, workspaceId), requireAccount(db, accountId)];
    const isIt = and(eq(members.workspaceId, workspaceId), eq(members.accountId, accountId));
    const { changes } = db.delete(members).where(isIt).run();
    if (changes > 0) {
      recordAudit(db, actor, now, 'workspace.remove-member', workspace, { account: name });
    }
    return describe(db, workspaceId);
  });
}

function freeName(db: Database, id: string, name: string) {
  const nameKey = nameKeyOf(name);
  if (countRows(db, workspaces, and(eq(workspaces.nameKey, nameKey), ne(workspaces.id, id))) > 0) {
    throw failure('workspace_name_taken', { name });
  }
  return { name, nameKey };
}

function describe(db: Database, id: string): Workspace {
  const workspace = db.select().from(workspaces).where(eq(workspaces.id, id)).get();
  if (!workspace) throw failure('workspace_not_found');
  const people = db
    .select({ id: accounts.id, name: accounts.name })
    .from(members)
    .innerJoin(accounts, eq(accounts.id, members.accountId))
    .where(eq(members.workspaceId, id))
    .orderBy(accounts.nameKey)
    .all();
  return { ...workspace, members: people };
}
