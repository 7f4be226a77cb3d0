import { and, eq, isNotNull, sql } from 'drizzle-orm';
import type { Actor } from '#shared/audit/routes.ts';
import { SKILL_FILE } from '#shared/files/manifest.ts';
import type { Lineage, Setback } from '#shared/findings/lineage.ts';
import { oncePerConnection, type Database } from '../database/connection.ts';
import { recallsOf } from '../distribution/recall.ts';
import { digestOf } from '../files/content.ts';
import type { FileToStore } from '../files/store.ts';
import { skills } from '../skills/tables.ts';
import { asGuessedBase, findKnownBase, isPushBy, type Base } from './base.ts';
import { contentsOf, readContents, type Contents } from './contents.ts';
import { readHistory, type PastVersion } from './history.ts';
import { findRevived } from './revived.ts';
import { describeSetback, groupByVersion, type Reversal } from './setbacks.ts';
import { distanceFrom, isRelated } from './similarity.ts';
import { findUndone } from './undone.ts';

/** Files on their way in, by a push, a proposal, a local edit or an adoption. */
export interface Arrival {
  name: string;
  files: FileToStore[];
  declaredVersion: string | null;
  submitter: Actor;
  /** The version that they say they were made from. */
  stated: number | undefined;
  createdAt: number;
}

interface Target {
  id: string;
  publishedVersion: number | null;
}

export interface Trace {
  lineage: Lineage;
  base?: Base;
  /** The target's latest version that is not withdrawn: what the files would replace. */
  standing?: PastVersion;
}

/**
 * Finds what some files were made from, and what approving them would undo, bring back or replace.
 * `merged` is the result of merging them, to be judged in their place. For a worker.
 */
export function traceLineage(
  db: Database,
  arrival: Arrival,
  target: Target | undefined,
  merged?: { base: Base; files: FileToStore[]; declaredVersion: string | null },
): Trace {
  const { files, declaredVersion } = merged ?? arrival;
  const [item, digest] = [contentsOf(files), digestOf(files)];
  if (!target) {
    const setbacks = revivalsOfDeleted(db, arrival.name, item, digest);
    return { lineage: { baseVersion: null, firstPush: false, setbacks } };
  }

  const history = readHistory(db, target.id);
  const [standing, ...older] = history.filter(({ isWithdrawn }) => !isWithdrawn);
  const isOwn = isPushBy(arrival.submitter);
  const revived = findRevived(db, history, item, target.publishedVersion);
  const undoneFrom = (base: Base | undefined) =>
    standing ? findUndone(db, { item, declaredVersion, standing: [standing, ...older] }, base) : [];
  const base = merged?.base ?? findBase(db, history, arrival, item, undoneFrom);

  function findSetbacks(): Setback[] {
    if (digest === standing?.manifest) return groupByVersion(revived);
    const earlier = older.find(({ manifest }) => manifest === digest);
    if (earlier && !merged) {
      const undone = undoneFrom({ past: earlier, manifest: digest, by: 'statement' });
      const setback = describeSetback('earlier', earlier.version, undone);
      const author = setback.author || (standing?.author.name ?? '');
      return [...groupByVersion(revived), { ...setback, author }];
    }

    const kin = [base?.manifest, standing?.manifest].filter((manifest) => manifest !== undefined);
    const mayRewrite = merged !== undefined || history.every(isOwn);
    if (standing && !mayRewrite && !kin.some((one) => isRelated(db, item, readContents(db, one)))) {
      const setback = describeSetback('unrelated', standing.version, undoneFrom(undefined));
      return [...groupByVersion(revived), setback];
    }
    const told = new Set(revived.map(({ entry }) => entry));
    return groupByVersion([
      ...revived,
      ...undoneFrom(base).filter(({ entry }) => !told.has(entry)),
    ]);
  }

  const baseVersion = base?.past.version ?? null;
  return {
    lineage: { baseVersion, firstPush: !history.some(isOwn), setbacks: findSetbacks() },
    base,
    standing,
  };
}

/** The one rule: as stated, else the submitter's last approved content, else the nearest, else none. */
function findBase(
  db: Database,
  history: PastVersion[],
  { submitter, stated, createdAt }: Arrival,
  item: Contents,
  undoneFrom: (base: Base) => Reversal[],
): Base | undefined {
  const distance = distanceFrom(db, item);
  const known = findKnownBase(history, { submitter, stated, distance });
  const isOwn = isPushBy(submitter);
  if (known && history.every((past) => isOwn(past) && !past.isWithdrawn)) return known;

  const nearest = distance.nearestOf(history.filter((past) => past.createdAt <= createdAt));
  if (!nearest || !isRelated(db, item, readContents(db, nearest.past.manifest))) return known;
  const guessed = asGuessedBase(nearest.past);
  if (!known) return guessed;

  // One key may push from several checkouts, of which one is stale or holds a withdrawn version.
  const isAnothers = ({ reason, past }: Reversal) => reason === 'revives' || !isOwn(past);
  const elsewhere = { ...guessed, by: known.by };
  const isFromElsewhere =
    nearest.distance <= distance.to(known.manifest) &&
    undoneFrom(known).length === 0 &&
    undoneFrom(elsewhere).some(isAnothers);
  return isFromElsewhere ? elsewhere : known;
}

const trashedNamed = oncePerConnection((db) =>
  db
    .select({ id: skills.id, publishedVersion: skills.publishedVersion })
    .from(skills)
    .where(and(isNotNull(skills.trashedAt), eq(skills.name, sql.placeholder('name'))))
    .prepare(),
);

/** Deleting a skill does not make what was withdrawn from it new. */
function revivalsOfDeleted(db: Database, name: string, item: Contents, digest: string): Setback[] {
  const revived = trashedNamed(db)
    .all({ name })
    .flatMap(({ id, publishedVersion }) =>
      findRevived(db, readHistory(db, id), item, publishedVersion),
    );
  if (revived.length > 0) return groupByVersion(revived);
  return recallsOf(db, [digest])
    .slice(0, 1)
    .map(({ name: author, version }) => ({
      ...describeSetback('revives', version, []),
      author,
      fileCount: item.size,
      paths: [SKILL_FILE],
    }));
}
