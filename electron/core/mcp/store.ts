import { isDeepStrictEqual } from 'node:util';
import { and, eq, ne } from 'drizzle-orm';
import { failure } from '#shared/errors/app-error.ts';
import { MCP_DEFAULTS } from '#shared/mcp/limits.ts';
import { secretsAmong } from '#shared/mcp/masking.ts';
import {
  targetSchema,
  type NewServer,
  type ServerChanges,
  type Target,
} from '#shared/mcp/schemas.ts';
import { addressOf, BLANK_TARGET, fillIn, transportFor } from '#shared/mcp/target.ts';
import { readOwner } from '../accounts/queries.ts';
import { recordAudit, type Acting } from '../audit/record.ts';
import type { Context } from '../context.ts';
import type { Database } from '../database/connection.ts';
import { shortId } from '../database/ids.ts';
import { nameKeyOf } from '../database/names.ts';
import { countRows } from '../database/paging.ts';
import { mayUse } from './queries.ts';
import { sealTarget, tidyTarget, unmask } from './secrets.ts';
import { snapshotOf } from './snapshot.ts';
import { mcpServers, type ServerRow } from './tables.ts';

// Call these inside a transaction.

export function isNameTaken(db: Database, name: string, exceptId = ''): boolean {
  return (
    countRows(
      db,
      mcpServers,
      and(eq(mcpServers.nameKey, nameKeyOf(name)), ne(mcpServers.id, exceptId)),
    ) > 0
  );
}

export function insertServer(
  { db, vault }: Context,
  actor: Acting,
  now: number,
  fields: NewServer,
  imported?: { missingValues: string[]; secrets: string[] },
): ServerRow {
  const wanted = tidyTarget({
    ...BLANK_TARGET,
    transport: transportFor(fields),
    ...targetIn(fields),
  });
  if (!mayUse(db, actor, wanted)) throw failure('owner_required');
  if (isNameTaken(db, fields.name)) throw failure('mcp_name_taken', { name: fields.name });

  const row = db
    .insert(mcpServers)
    .values({
      ...MCP_DEFAULTS,
      ...withoutBlanks(fields),
      ...sealTarget(vault, { ...unmask(vault, wanted), secrets: imported?.secrets }),
      ...snapshotOf({ discoveredTools: [], acceptedTools: null }),
      id: shortId('mcp'),
      nameKey: nameKeyOf(fields.name),
      missingValues: imported?.missingValues,
      createdAt: now,
      updatedAt: now,
    })
    .returning()
    .get();
  recordAudit(db, actor, now, 'mcp.create', row, {
    transport: row.target.transport,
    address: addressOf(row.target),
  });
  return row;
}

/** The columns that change when a request changes where a server is or what it is told, if it does. */
export function retarget(
  { db, vault }: Context,
  actor: Acting,
  row: ServerRow,
  changes: ServerChanges,
) {
  const wanted = tidyTarget({ ...row.target, ...targetIn(changes) });
  if (isDeepStrictEqual(wanted, row.target) && !changes.values) return undefined;
  if (!mayUse(db, actor, wanted)) throw failure('owner_required');

  // Filling in the host would send the stored secrets to a place of the caller's choosing.
  const choosesHost =
    changes.values && /^[^/]*(?:\/\/[^/]*)?\$\{/.test(wanted.url) && actor.id !== readOwner(db).id;
  const { secrets = [], ...whole } = unmask(vault, wanted, choosesHost ? undefined : row);
  const { target, missingValues } = fillIn(whole, row.missingValues, changes.values);
  const { data, error } = targetSchema.safeParse(target);
  if (!data) throw failure('invalid_request', { problems: error.issues[0]?.message ?? '' });
  const stored = sealTarget(vault, {
    ...tidyTarget(data),
    secrets: [...secrets, ...secretsAmong(changes.values)],
  });

  const staysSignedIn =
    wanted.url === row.target.url &&
    wanted.oauthClientId === row.target.oauthClientId &&
    !changes.values;
  return {
    ...stored,
    missingValues,
    commandConfirmed: false,
    lastProblem: null,
    sealedOauth: staysSignedIn ? row.sealedOauth : null,
  };
}

function targetIn(fields: Partial<Target>): Partial<Target> {
  return Object.fromEntries(
    Object.entries(withoutBlanks(fields)).filter(([name]) => name in BLANK_TARGET),
  );
}

function withoutBlanks<Fields extends object>(fields: Fields): Fields {
  return Object.fromEntries(
    Object.entries(fields).filter(([, value]) => value !== undefined),
  ) as Fields;
}
