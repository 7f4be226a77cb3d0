import { compareManifests, type FileChange } from '#shared/platform/files/manifest.ts';
import { hasError } from '#shared/registry/findings/finding.ts';
import type { Regression } from '#shared/registry/findings/lineage.ts';
import { isMainFile } from '#shared/registry/kinds/kind.ts';
import type { Merge, Resolution } from '#shared/registry/submissions/merge-schemas.ts';
import type { Comparison, ItemDetail } from '#shared/registry/submissions/review-schemas.ts';
import { api } from '../api.ts';
import type { FileSet, Side } from '../files/content.ts';
import { resolutionsFor } from './merge/resolutions.ts';

/** What the reviewer has before them. A decision is made from this alone, never from newer data. */
export interface Review {
  item: ItemDetail;
  /** In a merge, the comparison's card, findings and files are those of the result. */
  comparison: Comparison;
  files: FileSet;
  merge?: Merge & { resolutions: Resolution[] };
  /** What the item would undo, bring back or replace if it were approved as it was pushed. */
  ifOverwritten: Regression[];
}

/** An update loses nothing. An overwrite does. */
export function actionOf({ comparison, merge, ifOverwritten }: Review) {
  if (!comparison.target) return 'create';
  if (merge) return 'merge';
  return ifOverwritten.length > 0 ? 'overwrite' : 'update';
}

export function revives({ ifOverwritten }: Pick<Review, 'ifOverwritten'>): boolean {
  return ifOverwritten.some(({ reason }) => reason === 'revives');
}

/** Merging is offered where there is a base, and the item lacks something that came after it. */
export function canMerge({
  comparison,
  ifOverwritten,
}: Pick<Review, 'comparison' | 'ifOverwritten'>) {
  return Boolean(comparison.edits?.baseVersion) && ifOverwritten.length > 0;
}

/** With neither a target nor a name, the item goes to its default target, or is new if it has none. */
export interface Destination {
  target?: string;
  name?: string;
  /** By default, a merge is chosen where it is offered and has no conflict. */
  merge?: boolean;
}

/** The `target` that stands for comparing with nothing. */
const NO_TARGET = '';

/** With `since`, the files are shown against that earlier item's. */
export async function loadReview(
  itemId: string,
  destination: Destination,
  since: string,
): Promise<Review> {
  const item = await api.submissions.get({ itemId });
  const isPending = item.status === 'pending';
  const query = isPending
    ? { target: destination.target, name: destination.name }
    : { target: NO_TARGET };
  const comparison = await api.submissions.compare({ itemId, query: { ...query, patches: false } });
  const { target, risk } = comparison;
  const asPushed = { item, comparison, ifOverwritten: risk?.lineage.setbacks ?? [] };

  if (target && canMerge(asPushed) && (destination.merge ?? !since)) {
    const merged = await loadMerge(item, comparison, target);
    const isClean = merged.merge.conflicts.length === 0 && !hasError(merged.merge.checks);
    // The item may be a withdrawn version with its fault taken out, of which a merge keeps nothing.
    const isEmptied =
      revives(asPushed) && merged.merge.files.every(({ change }) => change === 'unchanged');
    if (destination.merge ?? (isClean && !isEmptied)) return { ...asPushed, ...merged };
  }
  if (!since) return { ...asPushed, files: filesOf(item, comparison) };
  const { files } = await api.threads.since({ itemId, earlierId: since });
  return { ...asPushed, files: storedFiles(files) };
}

async function loadMerge(
  item: ItemDetail,
  comparison: Comparison,
  target: NonNullable<Comparison['target']>,
) {
  const resolutions = resolutionsFor(item.id, target);
  const merge = await api.submissions.merge({
    itemId: item.id,
    body: { target: target.id, resolutions },
  });
  const { files, targetVersion: version } = merge;
  return {
    item,
    comparison: { ...comparison, ...merge, target: { ...target, version } },
    files: storedFiles(files),
    merge: { ...merge, resolutions },
  };
}

function storedFiles(changes: FileChange[]): FileSet {
  const hashOf = (side: Side, path: string) =>
    changes.find((one) => one.path === path)?.[side]?.sha256 ?? '';
  return {
    changes,
    comparing: true,
    read: (side, path) => api.files.read({ sha256: hashOf(side, path) }),
  };
}

function filesOf(item: ItemDetail, comparison: Comparison): FileSet {
  const { target, name, renamed } = comparison;
  function read(side: Side, path: string) {
    if (side === 'after') {
      return api.submissions.file({
        itemId: item.id,
        query: { path, name: renamed ? name : undefined },
      });
    }
    const version = target?.standingVersion ?? undefined;
    if (target) return api.skills.file({ id: target.id, query: { path, version } });
    return api.submissions.file({ itemId: item.id, query: { path } });
  }
  const changes = renamed && !target ? withRenameShown(comparison, item) : comparison.files;
  return { changes, comparing: target !== null, allNew: !target, read };
}

/** A new skill has no earlier state, so a renamed SKILL.md or manifest is shown against the one that was pushed. */
function withRenameShown({ files }: Comparison, item: ItemDetail) {
  const after = files.flatMap((change) => change.after ?? []);
  const pushed = item.files.filter(({ path }) => isMainFile(item.kind, path));
  return compareManifests(
    pushed.map((file) => ({ ...file, binary: false, shebang: false })),
    after,
  );
}
