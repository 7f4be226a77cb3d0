import { and, eq, inArray } from 'drizzle-orm';
import { recordAudit, type Acting } from '#core/platform/audit/record.ts';
import { commit } from '#core/platform/commit.ts';
import type { Context } from '#core/platform/context.ts';
import type { Database } from '#core/platform/database/connection.ts';
import { shortId } from '#core/platform/database/ids.ts';
import { isNameTaken, nameKeyOf } from '#core/platform/database/names.ts';
import { pageOfRows } from '#core/platform/database/paging.ts';
import { failure } from '#shared/identity/errors.ts';
import type { Workspace, WorkspaceQuery } from '#shared/identity/workspaces/routes.ts';
import { requireAccount } from '../accounts/queries.ts';
import { accounts } from '../accounts/tables.ts';
import { workspaceDeleted, workspaceItemCounts } from '../hooks.ts';
import { requireMember } from './queries.ts';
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
  return commit(context, (tx, now) => {
    const id = shortId('ws');
    tx.insert(workspaces)
      .values({ id, ...freeName(tx, id, name), createdAt: now })
      .run();
    recordAudit(tx, actor, now, 'workspace.create', { id, name });
    return describe(tx, id);
  });
}

function rename(context: Context, actor: Acting, id: string, name: string) {
  return commit(context, (tx, now) => {
    const workspace = describe(tx, id);
    tx.update(workspaces)
      .set(freeName(tx, id, name))
      .where(eq(workspaces.id, id))
      .run();
    if (name !== workspace.name) {
      recordAudit(tx, actor, now, 'workspace.update', workspace, { name });
    }
    return describe(tx, id);
  });
}

function belongings({ db }: Context, id: string) {
  describe(db, id);
  return workspaceItemCounts.ask(db, id);
}

async function remove(context: Context, actor: Acting, id: string) {
  await commit(context, (tx, now) => {
    recordAudit(tx, actor, now, 'workspace.delete', describe(tx, id));
    tx.delete(workspaces).where(eq(workspaces.id, id)).run();
    workspaceDeleted.emit(tx, { id });
  });
  await context.events.accessLost.announceAndWait({});
}

function addMember(context: Context, actor: Acting, workspaceId: string, accountId: string) {
  return commit(context, (tx, now) => {
    const [workspace, { name }] = [describe(tx, workspaceId), requireAccount(tx, accountId)];
    const { changes } = tx
      .insert(members)
      .values({ workspaceId, accountId })
      .onConflictDoNothing()
      .run();
    if (changes > 0) {
      recordAudit(tx, actor, now, 'workspace.add-member', workspace, { account: name, accountId });
    }
    return describe(tx, workspaceId);
  });
}

async function removeMember(
  context: Context,
  actor: Acting,
  workspaceId: string,
  accountId: string,
) {
  const left = await commit(context, (tx, now) => {
    const [workspace, { name }] = [describe(tx, workspaceId), requireAccount(tx, accountId)];
    const isIt = and(eq(members.workspaceId, workspaceId), eq(members.accountId, accountId));
    const { changes } = tx.delete(members).where(isIt).run();
    if (changes > 0) {
      recordAudit(tx, actor, now, 'workspace.remove-member', workspace, {
        account: name,
        accountId,
      });
    }
    return describe(tx, workspaceId);
  });
  await context.events.accessLost.announceAndWait({});
  return left;
}

async function leave(context: Context, actor: Acting, workspaceId: string) {
  requireMember(context.db, actor.id, workspaceId);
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
