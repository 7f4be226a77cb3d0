import { and, eq, inArray } from 'drizzle-orm';
import type { Topic } from '#shared/events/routes.ts';
import { failure } from '#shared/errors/app-error.ts';
import type { Workspace, WorkspaceQuery } from '#shared/workspaces/routes.ts';
import { requireAccount } from '../accounts/queries.ts';
import { accounts } from '../accounts/tables.ts';
import { recordAudit, type Acting } from '../audit/record.ts';
import { commit, type Context } from '../context.ts';
import type { Database } from '../database/connection.ts';
import { shortId } from '../database/ids.ts';
import { isNameTaken, nameKeyOf } from '../database/names.ts';
import { pageOfRows } from '../database/paging.ts';
import { closeLostConnections, countItems, deleteLibraryOf } from '../own-library/belongings.ts';
import { requireScope } from '../own-library/scope.ts';
import { members, workspaces } from './tables.ts';

export const workspaceOperations = {
  list,
  create,
  rename,
  belongings,
  remove,
  addMember,
  removeMember,
  leave,
};

const TOPICS: Topic[] = ['accounts', 'mcp', 'audit'];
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

function belongings({ db }: Context, id: string) {
  describe(db, id);
  return countItems(db, (table) => eq(table.workspaceId, id));
}

async function remove(context: Context, actor: Acting, id: string) {
  await commit(context, TOPICS, (db, now) => {
    recordAudit(db, actor, now, 'workspace.delete', describe(db, id));
    db.delete(workspaces).where(eq(workspaces.id, id)).run();
    deleteLibraryOf(db, id);
  });
  await closeLostConnections(context);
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
      recordAudit(db, actor, now, 'workspace.add-member', workspace, { account: name, accountId });
    }
    return describe(db, workspaceId);
  });
}

async function removeMember(
  context: Context,
  actor: Acting,
  workspaceId: string,
  accountId: string,
) {
  const left = await commit(context, TOPICS, (db, now) => {
    const [workspace, { name }] = [describe(db, workspaceId), requireAccount(db, accountId)];
    const isIt = and(eq(members.workspaceId, workspaceId), eq(members.accountId, accountId));
    const { changes } = db.delete(members).where(isIt).run();
    if (changes > 0) {
      recordAudit(db, actor, now, 'workspace.remove-member', workspace, {
        account: name,
        accountId,
      });
    }
    return describe(db, workspaceId);
  });
  await closeLostConnections(context);
  return left;
}

async function leave(context: Context, actor: Acting, workspaceId: string) {
  requireScope(context.db, actor.id, workspaceId);
  await removeMember(context, actor, workspaceId, actor.id);
}

function freeName(db: Database, id: string, name: string) {
  if (isNameTaken(db, workspaces, name, { exceptId: id })) {
    throw failure('workspace_name_taken', { name });
  }
  return { name, nameKey: nameKeyOf(name) };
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
