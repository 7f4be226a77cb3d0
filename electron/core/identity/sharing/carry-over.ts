import { isDeepStrictEqual } from 'node:util';
import { like } from 'drizzle-orm';
import type { Comparison } from '#core/platform/backups/comparison.ts';
import type { Database } from '#core/platform/database/connection.ts';
import { settings } from '#core/platform/settings/tables.ts';
import { writeGroup } from '#core/platform/settings/write.ts';
import { readAuthorities, writeAuthorities } from '../certificates/stored.ts';

const SHARING = 'sharing.';

/** Teammates reach the registry as it is shared now, so its address and its encryption stay. */
export function carrySharing({ db, read, note, isLaterInBackup }: Comparison): void {
  const [stored, since] = [storedSharing(db), read(storedSharing)];
  if (!since) return;
  const isEncrypted = since.enabled && !since.plainHttp;
  const wanted: typeof stored = isLaterInBackup('sharing.update', 'sharing')
    ? { ...stored, plainHttp: isEncrypted ? undefined : stored.plainHttp }
    : { ...since, enabled: stored.enabled && since.enabled };
  const changed = Object.keys({ ...stored, ...wanted }).filter(
    (name) => !isDeepStrictEqual(stored[name], wanted[name]),
  );
  if (changed.length === 0) return;
  writeGroup(db, SHARING, Object.fromEntries(changed.map((name) => [name, wanted[name] ?? null])));
  note(stored.enabled && !wanted.enabled ? 'sharingOff' : 'sharing');
}

function storedSharing(db: Database): Record<string, unknown> {
  const rows = db
    .select()
    .from(settings)
    .where(like(settings.name, `${SHARING}%`))
    .all();
  return Object.fromEntries(rows.map(({ name, value }) => [name.slice(SHARING.length), value]));
}

/** The first authority whose key opens is the one in use, so the one that teammates pinned last goes first. */
export function carryAuthorities({ db, read, note, isEarlierState }: Comparison): void {
  const [stored, since = []] = [readAuthorities(db), read(readAuthorities)];
  const all = isEarlierState ? [...since, ...stored] : [...stored, ...since];
  const authorities = all.filter(
    (one) => all.find(({ fingerprint }) => fingerprint === one.fingerprint) === one,
  );
  if (isDeepStrictEqual(authorities, stored)) return;
  writeAuthorities(db, authorities);
  note('authority');
}
