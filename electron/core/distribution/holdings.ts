import { and, eq, isNotNull, max, notInArray, sql, type SQL } from 'drizzle-orm';
import type { HoldingQuery } from '#shared/distribution/routes.ts';
import type { Report } from '#shared/distribution/schemas.ts';
import { failure } from '#shared/errors/app-error.ts';
import { INSTALL_LIMITS } from '#shared/limits.ts';
import { commit, type Context } from '../context.ts';
import type { Database } from '../database/connection.ts';
import { shortId } from '../database/ids.ts';
import { pageOfRows } from '../database/paging.ts';
import { requireSkill } from '../skills/queries.ts';
import { releases, skills, skillVersions as versions } from '../skills/tables.ts';
import { holdings } from './tables.ts';
import type { Installer } from './tokens.ts';

type Reporter = Pick<typeof holdings.$inferSelect, 'reporterId' | 'holder'>;

const SORT_COLUMNS = { version: holdings.version, reported_at: holdings.reportedAt };

export function report(context: Context, token: Installer, sent: Report) {
  if (!token.scopes.includes('report')) throw failure('scope_missing', { scope: 'report' });
  return commit(context, ['installs'], (db, now) => {
    const isOwn = eq(holdings.reporterId, token.id);
    const isHere = and(eq(holdings.machine, sent.machine), eq(holdings.place, sent.place));
    db.delete(holdings).where(and(isOwn, isHere)).run();
    addHoldings(db, { reporterId: token.id, holder: token.holder ?? token.name }, sent, now);
    forgetOldest(db, isOwn);
  });
}

/** What this registry never published is left out. */
export function addHoldings(db: Database, reporter: Reporter, sent: Report, now: number): void {
  const { machine, place } = sent;
  const { skillId, version } = versions;
  const versionOf = db
    .select({ skillId, version: max(version) })
    .from(versions)
    .innerJoin(skills, eq(skills.id, skillId))
    .innerJoin(releases, and(eq(releases.skillId, skillId), eq(releases.version, version)))
    .where(eq(versions.manifest, sql.placeholder('digest')))
    .prepare();
  for (const digest of new Set(sent.skills.map((skill) => skill.digest))) {
    const found = versionOf.get({ digest });
    if (!found?.version) continue;
    const row = { ...reporter, machine, place, skillId: found.skillId, version: found.version };
    db.insert(holdings)
      .values({ ...row, id: shortId('hld'), reportedAt: now })
      .run();
  }
}

/** A CI job reports from a new machine each time. */
function forgetOldest(db: Database, isOwn: SQL): void {
  const latest = db
    .select({ id: holdings.id })
    .from(holdings)
    .where(isOwn)
    .orderBy(sql`rowid desc`)
    .limit(INSTALL_LIMITS.reportedPerToken);
  db.delete(holdings)
    .where(and(isOwn, notInArray(holdings.id, latest)))
    .run();
}

export function listHoldings({ db }: Context, skillId: string, query: HoldingQuery) {
  requireSkill(db, skillId);
  const recalled = db
    .select()
    .from(releases)
    .where(and(eq(releases.skillId, skillId), isNotNull(releases.recalledAt)))
    .all()
    .map(({ version }) => version);
  const where = and(
    eq(holdings.skillId, skillId),
    query.recalled === undefined
      ? undefined
      : sql`(${notInArray(holdings.version, recalled)}) = ${Number(!query.recalled)}`,
  );
  return pageOfRows(db, holdings, { where, by: SORT_COLUMNS[query.sort_by], query }, (row) => ({
    ...row,
    recalled: recalled.includes(row.version),
  }));
}

export function forgetHolding(context: Context, skillId: string, id: string) {
  return commit(context, ['installs'], (db) =>
    db
      .delete(holdings)
      .where(and(eq(holdings.skillId, skillId), eq(holdings.id, id)))
      .run(),
  );
}
