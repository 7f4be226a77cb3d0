import { eq } from 'drizzle-orm';
import type { Comparison } from '#core/platform/backups/comparison.ts';
import { schedule, unschedule } from './schedule.ts';
import { sources } from './tables.ts';

/** A source that was deleted or paused stays so, and a token or an address that was given up is not used again. */
export function carrySources({
  db,
  read,
  note,
  now,
  isOnlyInBackup,
  isLaterInBackup,
}: Comparison): void {
  const present = read((replaced) => replaced.select().from(sources).all());
  if (!present) return;
  for (const source of db.select().from(sources).all()) {
    const isIt = eq(sources.id, source.id);
    const since = present.find(({ id }) => id === source.id);
    if (!since) {
      if (isOnlyInBackup(source)) continue;
      db.delete(sources).where(isIt).run();
      unschedule(db, source.id);
    } else {
      const { url, sealedToken, usesHost } = since;
      const kept = { url, sealedToken, usesHost, enabled: source.enabled && since.enabled };
      const isSame = Object.entries(kept).every(
        ([key, value]) => source[key as keyof typeof kept] === value,
      );
      if (isSame || isLaterInBackup('source.update', source.id)) continue;
      db.update(sources).set(kept).where(isIt).run();
      schedule(db, { ...source, ...kept }, now);
    }
    note('sources', source);
  }
}
