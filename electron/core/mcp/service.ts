import { isDeepStrictEqual } from 'node:util';
import { and, eq, ne } from 'drizzle-orm';
import { MASK } from '#shared/api/mask.ts';
import { failure } from '#shared/errors/app-error.ts';
import type { ServerQuery } from '#shared/mcp/routes.ts';
import type { NewServer, ServerChanges, Target } from '#shared/mcp/schemas.ts';
import { addressOf, BLANK_TARGET } from '#shared/mcp/target.ts';
import { changedFields } from '../audit/changes.ts';
import { namesOf, recordAudit, type Acting } from '../audit/record.ts';
import { commit, type Context } from '../context.ts';
import { nameKeyOf } from '../database/names.ts';
import { containing, pageOfRows } from '../database/paging.ts';
import {
  changeServer,
  describeServer,
  requireServer,
  requireUsable,
  SORT_COLUMNS,
} from './queries.ts';
import { scheduleRefresh } from './schedule.ts';
import { afterAccepting } from './snapshot.ts';
import { insertServer, isNameTaken, retarget } from './store.ts';
import { sync } from './sync.ts';
import { mcpServers, toolExecutions, type ServerRow } from './tables.ts';
import { exportServers, importServers } from './transfer.ts';

export const mcpOperations = {
  list,
  get,
  create,
  update,
  remove,
  confirmCommand,
  sync,
  review,
  accept,
  assertUsable,
  import: importServers,
  export: exportServers,
};

function list({ db }: Context, query: ServerQuery) {
  const { enabled, held, q } = query;
  const where = and(
    containing(q, mcpServers.name, mcpServers.description),
    enabled === undefined ? undefined : eq(mcpServers.enabled, enabled),
    held === undefined ? undefined : (held ? ne : eq)(mcpServers.heldTools, []),
  );
  return pageOfRows(
    db,
    mcpServers,
    { where, by: SORT_COLUMNS[query.sort_by], query },
    describeServer,
  );
}

function get({ db }: Context, id: string) {
  return describeServer(requireServer(db, id));
}

function assertUsable({ db }: Context, actor: Acting, id: string): void {
  requireUsable(db, actor, id);
}

function create(context: Context, actor: Acting, fields: NewServer) {
  return commit(context, ['mcp', 'audit'], (_db, now) =>
    describeServer(insertServer(context, actor, now, fields)),
  );
}

async function update(context: Context, actor: Acting, id: string, changes: ServerChanges) {
  const { server, wasRetargeted } = await commit(context, ['mcp', 'jobs', 'audit'], (db, now) => {
    const row = requireUsable(db, actor, id);
    const { digest, values, ...wanted } = changes;
    const own = Object.entries(wanted).filter(([name]) => !(name in BLANK_TARGET));
    const settings: Partial<ServerRow> =
      changedFields<Partial<ServerRow>>(row, Object.fromEntries(own)) ?? {};
    const target = retarget(context, actor, row, changes);
    if (!target && Object.keys(settings).length === 0) return { server: row, wasRetargeted: false };

    const { name = row.name, enabled } = settings;
    if (isNameTaken(db, name, id)) throw failure('mcp_name_taken', { name });
    if (enabled && digest !== undefined && digest !== row.digest) {
      throw failure('mcp_tools_changed');
    }
    // Only the first time, or switching off and on would let changed tools through unseen.
    const accepted = enabled && row.acceptedTools === null ? afterAccepting(row) : undefined;

    const changed = changeServer(db, id, {
      ...settings,
      ...target,
      ...accepted,
      nameKey: nameKeyOf(name),
      updatedAt: now,
    });
    scheduleRefresh(db, changed, now);
    const where = target && {
      transport: target.target.transport,
      address: addressOf(target.target),
      credentials: target.sealedTarget ? MASK : '',
    };
    recordAudit(db, actor, now, 'mcp.update', row, { ...settings, ...where });
    return { server: changed, wasRetargeted: target !== undefined };
  });
  if (wasRetargeted) await context.mcp.closeServer(id);
  return describeServer(server);
}

async function remove(context: Context, actor: Acting, id: string) {
  await commit(context, ['mcp', 'jobs', 'audit'], (db, now) => {
    const row = requireUsable(db, actor, id);
    db.delete(mcpServers).where(eq(mcpServers.id, id)).run();
    db.delete(toolExecutions)
      .where(and(eq(toolExecutions.providerId, id), eq(toolExecutions.callerSlot, 'tester')))
      .run();
    scheduleRefresh(db, { ...row, enabled: false }, now);
    recordAudit(db, actor, now, 'mcp.delete', row, { address: addressOf(row.target) });
  });
  await context.mcp.closeServer(id);
}

function confirmCommand(
  context: Context,
  actor: Acting,
  id: string,
  seen: Pick<Target, 'command' | 'args'>,
) {
  return commit(context, ['mcp', 'audit'], (db, now) => {
    const row = requireUsable(db, actor, id);
    const { command, args } = row.target;
    if (!isDeepStrictEqual({ command, args }, seen)) throw failure('mcp_command_changed');
    recordAudit(db, actor, now, 'mcp.confirm-command', row, { address: addressOf(row.target) });
    return describeServer(changeServer(db, id, { commandConfirmed: true }));
  });
}

function review({ workers }: Context, id: string) {
  return workers.readers.run('reviewTools', { id });
}

function accept(
  context: Context,
  actor: Acting,
  id: string,
  { digest, tools }: { digest: string; tools?: string[] },
) {
  return commit(context, ['mcp', 'audit'], (db, now) => {
    const row = requireUsable(db, actor, id);
    if (digest !== row.digest) throw failure('mcp_tools_changed');
    const waiting: { name: string }[] = row.acceptedTools ? row.heldTools : row.discoveredTools;
    const chosen = waiting.filter(({ name }) => tools?.includes(name) ?? true);
    if (chosen.length === 0) return describeServer(row);
    recordAudit(db, actor, now, 'mcp.accept', row, { tools: namesOf(chosen) });
    return describeServer(changeServer(db, id, { ...afterAccepting(row, tools), updatedAt: now }));
  });
}
