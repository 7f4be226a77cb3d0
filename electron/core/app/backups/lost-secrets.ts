import { getTableColumns } from 'drizzle-orm';
import type { BackupOverview } from '#shared/app/backups/routes.ts';
import type { Context } from '../context.ts';
import { DOMAINS } from '../domains.ts';

type Lost = BackupOverview['lostSecrets'][number];

/**
 * Finds the secrets that were sealed under another key file. Members' own servers are left out,
 * since each tells its member.
 */
export function findLostSecrets({ db, vault }: Context): Lost[] {
  const isLost = (sealed: unknown) => typeof sealed === 'string' && !vault.opens(sealed);
  return DOMAINS.flatMap(({ tables }) => tables).flatMap(({ table, secrets }) => {
    if (!secrets) return [];
    const columns = Object.entries(getTableColumns(table));
    const sealed = columns.filter(([key]) => key.startsWith('sealed'));
    return db
      .select({ ...Object.fromEntries(sealed), id: secrets.id, name: secrets.name })
      .from(table)
      .all()
      .filter((row: Record<string, unknown>) => sealed.some(([key]) => isLost(row[key])))
      .map(({ id, name }) => ({ id, name, kind: secrets.kind }) as Lost);
  });
}
