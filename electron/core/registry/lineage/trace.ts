import type { Database } from '#core/platform/database/connection.ts';
import { digestOf } from '#core/platform/files/content.ts';
import { SKILL_FILE } from '#shared/platform/files/manifest.ts';
import type { Lineage, Regression } from '#shared/registry/findings/lineage.ts';
import { mainFileOf, type Named } from '#shared/registry/kinds/kind.ts';
import type { FileToStore } from '../files/store.ts';
import { findRecall } from '../skills/withdrawn.ts';
import { findBase, isPushBy, type Base, type BaseHints } from './base.ts';
import { contentsOf, readContents } from './contents.ts';
import { readHistory, type PastVersion } from './history.ts';
import { findRecallOfDeleted, findRevived, findRevivedFromTrash } from './revived.ts';
import { describeRegression, groupByVersion } from './regressions.ts';
import { isRelated } from './similarity.ts';
import { findUndone } from './undone.ts';

/** Files on their way in, by a push, a proposal, a local edit or an adoption. */
export interface IncomingFiles extends BaseHints, Named {
  files: FileToStore[];
  declaredVersion: string | null;
}

interface Target {
  id: string;
  publishedVersion: number | null;
}

export interface Trace {
  lineage: Lineage;
  base?: Base;
  /** The target's latest version that is not withdrawn: what the files would replace. */
  latestGood?: PastVersion;
}

/**
 * Finds what some files were made from, and what approving them would undo, bring back or replace.
 * `merged` is the result of merging them, to be judged in their place. Only a worker calls it.
 */
export function traceLineage(
  db: Database,
  arrival: IncomingFiles,
  target: Target | undefined,
  merged?: { base: Base; files: FileToStore[]; declaredVersion: string | null },
): Trace {
  const { files, declaredVersion } = merged ?? arrival;
  const [item, digest] = [contentsOf(files), digestOf(files)];
  const mainFile = mainFileOf(arrival.kind, files) ?? SKILL_FILE;
  if (!target) {
    const setbacks = withRecall(
      db,
      { digest, mainFile },
      groupByVersion(findRevivedFromTrash(db, arrival, item)),
    );
    const recalledNamesake = findRecallOfDeleted(db, arrival)?.reason;
    return { lineage: { baseVersion: null, firstPush: false, setbacks, recalledNamesake } };
  }

  const history = readHistory(db, target.id);
  const [latestGood, ...older] = history.filter(({ isWithdrawn }) => !isWithdrawn);
  const isOwn = isPushBy(arrival.submitter);
  const undoneFrom = (base: Base | undefined) =>
    latestGood
      ? findUndone(db, { item, declaredVersion, goodVersions: [latestGood, ...older] }, base)
      : [];
  const base = merged?.base ?? findBase(db, history, { ...arrival, item }, undoneFrom);
  const revived = findRevived(db, history, { item, base: base?.past }, target.publishedVersion);

  function findRegressions(): Regression[] {
    if (digest === latestGood?.manifest) return groupByVersion(revived);
    const earlier = older.find(({ manifest }) => manifest === digest);
    if (earlier && !merged) {
      const undone = undoneFrom({ past: earlier, manifest: digest, shownBy: 'statement' });
      const regression = describeRegression('earlier', earlier.version, undone);
      const author = regression.author || (latestGood?.author.name ?? '');
      return [...groupByVersion(revived), { ...regression, author }];
    }

    const kin = [base?.manifest, latestGood?.manifest].filter((manifest) => manifest !== undefined);
    const mayRewrite = merged !== undefined || base?.shownBy === 'commit' || history.every(isOwn);
    if (
      latestGood &&
      !mayRewrite &&
      !kin.some((one) => isRelated(db, item, readContents(db, one)))
    ) {
      const regression = describeRegression('unrelated', latestGood.version, undoneFrom(undefined));
      return [...groupByVersion(revived), regression];
    }
    const told = new Set(revived.map(({ entry }) => entry));
    return groupByVersion([
      ...revived,
      ...undoneFrom(base).filter(({ entry }) => !told.has(entry)),
    ]);
  }

  const baseVersion = base?.past.version ?? null;
  return {
    lineage: {
      baseVersion,
      firstPush: !history.some(isOwn),
      setbacks: withRecall(db, { digest, mainFile }, findRegressions()),
    },
    base,
    latestGood,
  };
}

/** Files stay recalled in every skill, even when the one that they were recalled from is gone. */
function withRecall(
  db: Database,
  { digest, mainFile }: { digest: string; mainFile: string },
  setbacks: Regression[],
): Regression[] {
  const recall = setbacks.every(({ reason }) => reason !== 'revives') && findRecall(db, digest);
  if (!recall) return setbacks;
  const whole = { author: recall.name, fileCount: 1, paths: [mainFile] };
  return [{ ...describeRegression('revives', recall.version, []), ...whole }, ...setbacks];
}
