import { existsSync } from 'node:fs';
import { basename, join } from 'node:path';
import { eq } from 'drizzle-orm';
import { CARRIED_KINDS, type CarriedKind, type CarryOver } from '#shared/backups/carried.ts';
import { accounts } from '../../accounts/tables.ts';
import { namesOf } from '../../audit/record.ts';
import { auditEntries } from '../../audit/tables.ts';
import { placesIn } from '../../data-folder/places.ts';
import type { Database } from '../../database/connection.ts';
import { carryAccess } from './access.ts';
import { compareLogs, hasEntry, type Comparison, type Read } from './comparison.ts';
import { carryDeliveries } from './deliveries.ts';
import { carryMemberLimits } from './members.ts';
import { openReplaced } from './replaced.ts';
import { carryAuthorities, carrySharing } from './sharing.ts';
import {
  carryRecalls,
  carryRollBacks,
  carryUnpublishing,
  leaveWithdrawnVersions,
} from './withdrawals.ts';

const STEPS = [
  carryAccess,
  carryMemberLimits,
  carryRecalls,
  carryRollBacks,
  carryUnpublishing,
  carryDeliveries,
  carrySharing,
  carryAuthorities,
];

interface Carrying {
  folder: string;
  migrationsFolder: string;
  now: number;
}

/**
 * Repeats in a backup's copy what has been revoked, withdrawn or turned off in the folder's data
 * since. Call it inside a transaction of `db`, which is that copy in today's format.
 */
export function carryOver(db: Database, { folder, migrationsFolder, now }: Carrying): CarryOver {
  const { database, backups, scratch } = placesIn(folder);
  const noted = new Map<CarriedKind, Map<string, string>>();
  const note: Comparison['note'] = (kind, { id, name } = { id: '', name: '' }) => {
    noted.set(kind, (noted.get(kind) ?? new Map<string, string>()).set(id, name));
  };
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
      for (const name of read((source) => replacedEarlier(source, db)) ?? []) {
        carryFrom(join(backups, name));
      }
      if (read(ownerIdOf) !== ownerIdOf(db)) return;
      const logs = read((source) => compareLogs(db, source));
      if (logs) for (const step of STEPS) step({ ...logs, db, now, read, note });
    } finally {
      replaced.close();
    }
  }

  carryFrom(database);
  leaveWithdrawnVersions(db, now);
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

/** The files kept by the restores that `source` has been through, and the backup has not. */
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
