import { isDeepStrictEqual } from 'node:util';
import { and, eq, type SQL } from 'drizzle-orm';
import { MASK } from '#shared/api/mask.ts';
import { failure } from '#shared/errors/app-error.ts';
import { finding, hasError } from '#shared/findings/finding.ts';
import type { ExportQuery, Import, ImportedServer } from '#shared/mcp/config/schemas.ts';
import { maskTarget, secretsAmong } from '#shared/mcp/masking.ts';
import { newServerSchema, type NewServer, type Target } from '#shared/mcp/schemas.ts';
import { addressOf, fillIn } from '#shared/mcp/target.ts';
import type { Acting } from '../audit/record.ts';
import { commit, type Context } from '../context.ts';
import type { Database } from '../database/connection.ts';
import { nameKeyOf } from '../database/names.ts';
import type { ownServers } from '../own-library/tables.ts';
import { invalid, readEntry } from './config/entry.ts';
import { writeConfig } from './config/write.ts';
import { mayUse } from './queries.ts';
import { faultIn } from './secrets.ts';
import { insertServer } from './store.ts';
import { mcpServers } from './tables.ts';

/** Two entries of one file may differ only in their secrets. A stored server's are not opened for this. */
interface Known {
  shown: Target;
  whole?: Target;
}

/** From the catalog, unless `from` names a member's servers. */
export function exportServers(
  { db }: Context,
  { client, id, enabled }: ExportQuery,
  from?: { table: typeof ownServers; within: SQL },
) {
  const table = from?.table ?? mcpServers;
  const where = and(
    from?.within,
    id ? eq(table.id, id) : undefined,
    enabled === undefined ? undefined : eq(table.enabled, enabled),
  );
  const rows = db
    .select({ name: table.name, target: table.target })
    .from(table)
    .where(where)
    .orderBy(table.nameKey)
    .all();
  if (id && rows.length === 0) throw failure('mcp_server_not_found');
  return writeConfig(
    client,
    rows.map(({ name, target }) => ({ ...target, name })),
  );
}

export async function importServers(context: Context, actor: Acting, request: Import) {
  const entries = await context.workers.readers.run('parseConfig', request.text);
  if (request.dryRun) return { servers: plan(context.db, actor, entries, request) };
  return commit(context, ['mcp', 'audit'], (db, now) => ({
    servers: plan(db, actor, entries, request).map((server) =>
      server.outcome === 'added' && server.fields
        ? { ...server, id: insertServer(context, actor, now, server.fields, server).id }
        : server,
    ),
  }));
}

function plan(
  db: Database,
  actor: Acting,
  entries: [string, unknown][],
  { names, values }: Import,
) {
  const rows = db
    .select({ key: mcpServers.nameKey, target: mcpServers.target })
    .from(mcpServers)
    .all();
  const known = new Map<string, Known>(rows.map(({ key, target }) => [key, { shown: target }]));

  return entries.map(
    ([wanted, given]): ImportedServer & { fields?: NewServer; secrets: string[] } => {
      const { settings, variables, defaults, checks, ...entry } = readEntry(given);
      const { target, missingValues } = fillIn(entry.target, variables, { ...defaults, ...values });
      const secrets = secretsAmong({ ...defaults, ...values });
      const shown = maskTarget({ ...target, secrets });
      const { name, exists } = placeFor(wanted.trim(), { shown, whole: target }, known);
      const { data: fields, error } = newServerSchema.safeParse({ ...settings, ...target, name });

      const problem = JSON.stringify(target).includes(MASK)
        ? `It holds the mask ${MASK} in place of a value.`
        : faultIn(target);
      if (!hasError(checks) && error) checks.unshift(invalid(error));
      if (!hasError(checks) && problem) checks.unshift(finding('import.invalid', {}, { problem }));
      if (!mayUse(db, actor, target)) checks.unshift(finding('import.owner', {}));
      if (name !== wanted.trim() && !exists) {
        checks.push(finding('import.renamed', {}, { name: wanted }));
      }
      if (!hasError(checks)) known.set(nameKeyOf(name), { shown, whole: target });

      const isChosen = names?.includes(name) ?? true;
      const outcome = hasError(checks)
        ? 'invalid'
        : exists
          ? 'exists'
          : isChosen
            ? 'added'
            : 'skipped';
      return {
        name,
        outcome,
        id: null,
        transport: target.transport,
        address: addressOf(shown),
        missingValues,
        checks,
        fields,
        secrets,
      };
    },
  );
}

/** A server that is here already is left as it is. Another one of the same name gets a number. */
function placeFor(wanted: string, { shown, whole }: Known, known: Map<string, Known>) {
  for (let number = 1; ; number++) {
    const name = number === 1 ? wanted : `${wanted} ${number}`;
    const other = known.get(nameKeyOf(name));
    const isSame = other?.whole
      ? isDeepStrictEqual(other.whole, whole)
      : other && addressOf(other.shown) === addressOf(shown);
    if (!other || isSame) {
      return { name, exists: other !== undefined };
    }
  }
}
