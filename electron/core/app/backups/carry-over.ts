import { existsSync } from 'node:fs';
import { basename, join } from 'node:path';
import { eq } from 'drizzle-orm';
import { accounts } from '#core/identity/accounts/tables.ts';
import { namesOf } from '#core/platform/audit/record.ts';
import { auditEntries } from '#core/platform/audit/tables.ts';
import {
  compareLogs,
  hasEntry,
  type Comparison,
  type Read,
} from '#core/platform/backups/comparison.ts';
import { dataFolderPaths } from '#core/platform/data-folder/paths.ts';
import type { Database, Transaction } from '#core/platform/database/connection.ts';
import { leaveWithdrawnVersions } from '#core/registry/skills/carry-over.ts';
import {
  CARRIED_KINDS,
  type CarriedKind,
  type CarryOver,
} from '#shared/platform/backups/carried.ts';
import { DOMAINS } from '../domains.ts';
import { openReplaced } from './replaced.ts';

interface Carrying {
  folder: string;
  migrationsFolder: string;
  now: number;
}

/**
 * Repeats in a backup's copy what has been revoked, withdrawn or turned off in the folder's data
 * since. That copy must be in today's format.
 */
export function carryOver(tx: Transaction, { folder, migrationsFolder, now }: Carrying): CarryOver {
  const { database, backups, scratch } = dataFolderPaths(folder);
  const noted = new Map<CarriedKind, Map<string, string>>();
  const note: Comparison['note'] = (kind, { id, name } = { id: '', name: '' }) => {
    noted.set(kind, (noted.get(kind) ?? new Map<string, string>()).set(id, name));
  };
  const steps = DOMAINS.flatMap((domain) => domain.carryOver);
  const visited = new Set<string>();
  let incomplete = false;

  function attempt<Result>(work: () => Result): Result | undefined {
    try {
      return work();
    } catch {
      incomplete = true;
      return undefined;
    }
  }

  function carryFrom(path: string): void {
    if (visited.has(path) || !existsSync(path)) return;
    visited.add(path);
    const replaced = attempt(() =>
      openReplaced(path, `${scratch}-${visited.size}`, migrationsFolder),
    );
    if (!replaced) return;
    try {
      const read: Read = (query) => attempt(() => query(replaced.db));
      // Data that an earlier restore replaced knows of revocations that the present data never saw.
      for (const name of read((source) => replacedEarlier(source, tx)) ?? []) {
        carryFrom(join(backups, name));
      }
      if (read(ownerIdOf) !== ownerIdOf(tx)) return;
      const logs = read((source) => compareLogs(tx, source));
      if (logs) for (const step of steps) step({ ...logs, db: tx, now, read, note });
    } finally {
      replaced.close();
    }
  }

  carryFrom(database);
  leaveWithdrawnVersions(tx, now);
  const carriedOver = CARRIED_KINDS.flatMap((kind) => {
    const names = [...(noted.get(kind)?.values() ?? [])];
    const distinct = [...new Set(names)].filter(Boolean).map((name) => ({ name }));
    return names.length > 0 ? { kind, count: names.length, names: namesOf(distinct) } : [];
  });
  return { carriedOver, incomplete };
}

/** The owner's id is drawn at random with a data folder, and so names the registry. */
function ownerIdOf(db: Database): string | undefined {
  const owners = db.select({ id: accounts.id }).from(accounts);
  return owners.where(eq(accounts.isDefault, true)).get()?.id;
}

/** Lists the files kept by the restores that `source` has been through, and the backup has not. */
function replacedEarlier(source: Database, backup: Database): string[] {
  const restores = source
    .select()
    .from(auditEntries)
    .where(eq(auditEntries.action, 'backup.restore'))
    .all();
  return restores.flatMap(({ id, details: { keptAt, exact } }) =>
    typeof keptAt === 'string' && !exact && !hasEntry(backup, id) ? basename(keptAt) : [],
  );
}
