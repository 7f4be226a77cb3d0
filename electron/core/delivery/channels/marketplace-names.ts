import { and, eq, gt, ne } from 'drizzle-orm';
import { alias } from 'drizzle-orm/sqlite-core';
import type { Database } from '#core/platform/database/connection.ts';
import { listServed, type Served } from '#core/registry/catalog/served.ts';
import { skills } from '#core/registry/skills/tables.ts';

/** A skill or a plugin, with the name under which the marketplace lists it. */
export type Listed = Served & { listedAs: string };

/**
 * A marketplace has one list of names, and a skill and a plugin may share theirs. The older keeps it,
 * published or not, so that what someone has installed never turns into the other.
 */
export function listMarketplace(db: Database): Listed[] {
  const older = alias(skills, 'older');
  const younger = db
    .select({ kind: skills.kind, name: skills.name })
    .from(skills)
    .innerJoin(older, and(eq(older.name, skills.name), gt(skills.serial, older.serial)))
    .where(ne(older.kind, skills.kind))
    .all();
  const served = [...listServed(db), ...listServed(db, undefined, 'plugin')];
  const taken = new Set(served.map(({ name }) => name));
  return served.map((one) => {
    if (!younger.some(({ kind, name }) => kind === one.kind && name === one.name)) {
      return { ...one, listedAs: one.name };
    }
    let listedAs = `${one.name}-${one.kind}`;
    while (taken.has(listedAs)) listedAs += `-${one.kind}`;
    return { ...one, listedAs };
  });
}
