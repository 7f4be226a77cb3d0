import type { Database } from '#core/platform/database/connection.ts';
import { describeFile, digestOf } from '#core/platform/files/content.ts';
import { readManifest } from '#core/platform/files/read.ts';
import { restoreEndings, withoutEndings } from '#shared/platform/files/endings.ts';
import { findFileListFault } from '#shared/registry/drafts/file-list.ts';
import { failure } from '#shared/registry/errors.ts';
import { finding, type Finding } from '#shared/registry/findings/finding.ts';
import type { Named } from '#shared/registry/kinds/kind.ts';
import { checkConflicts } from '#shared/registry/merge/markers.ts';
import type {
  Conflict,
  MergeRequest,
  Resolution,
} from '#shared/registry/submissions/merge-schemas.ts';
import { makeCards } from '../cards/make.ts';
import { findAnalysis } from '../cards/stored.ts';
import { mergeFiles } from '../files/merge.ts';
import { compareFiles } from '../files/patches.ts';
import { storeManifests, type FileToStore } from '../files/store.ts';
import { judge } from '../findings/judge.ts';
import { overlapFinder } from '../findings/overlap.ts';
import { scanFiles } from '../findings/scan.ts';
import { traceLineage } from '../lineage/trace.ts';
import { publishedManifestOf } from '../skills/baseline.ts';
import { incomingFilesOf } from './arrival.ts';
import { findingsOfPush } from './assess.ts';
import { assertCanMove, requireItem } from './items.ts';
import { storeRenamed } from './rename.ts';
import { requireTarget } from './target.ts';

type Merged = ReturnType<typeof mergeFiles>[number];

/**
 * Merges an item, in a worker, with what its target has gained since its base, and stores the result. It is
 * run again on approval, so nothing is kept between the two.
 */
export async function mergeItem(
  db: Database,
  request: MergeRequest & { itemId: string; now: number },
) {
  const { resolutions, now } = request;
  const item = requireItem(db, request.itemId);
  const target = requireTarget(db, item, request.target);
  const { kind, name } = target;
  assertCanMove(item, 'approved');
  const arrival = incomingFilesOf(db, item, name);
  const { base, latestGood } = traceLineage(db, arrival, target);
  if (!base || !latestGood || base.manifest === latestGood.manifest) {
    throw failure('nothing_to_merge', { name });
  }

  const pushedManifest = await storeRenamed(db, { item, name, now });
  const merged = mergeFiles(
    db,
    { base: base.manifest, mine: latestGood.manifest, theirs: pushedManifest },
    'merge',
  );
  const chosen = new Map(resolutions.map((resolution) => [resolution.path, resolution]));
  const stray = resolutions.find(({ path }) => !merged.some((one) => one.path === path));
  if (stray) throw failure('merge_resolution_invalid', { path: stray.path });

  const results = merged.map((one) => resolve(one, chosen.get(one.path)));
  const files = results.flatMap(({ file }) => file ?? []);
  const digest = digestOf(files);
  await storeManifests(db, [files], now);
  await makeCards(db, [digest, publishedManifestOf(db, target)]);

  const others = [
    ...results.flatMap(({ marks }) => marks),
    ...checkWhole(db, files, target),
    ...findingsOfPush(item),
  ];
  const { declaredVersion } = scanFiles(db, files, kind).metadata;
  const { lineage } = traceLineage(db, arrival, target, { base, files, declaredVersion });
  const candidate = {
    kind,
    name,
    files,
    analysis: findAnalysis(db, digest),
    others,
    target,
    lineage,
  };
  const { card, ...judged } = judge(db, candidate, overlapFinder(db));
  return {
    ...judged,
    ...card,
    digest,
    pushedManifest,
    baseVersion: base.past.version,
    targetVersion: target.latestVersion,
    conflicts: results.flatMap(({ conflict }) => conflict ?? []),
    files: compareFiles(db, readManifest(db, latestGood.manifest), files, false),
  };
}

/** A side may be taken for any file, which also settles two paths that collide. */
function resolve(merged: Merged, resolution: Resolution | undefined) {
  const { path, mine, theirs } = merged;
  const marked = merged.conflict === 'marked' ? merged.file?.bytes?.toString() : undefined;
  let { file } = merged;
  if (resolution && 'take' in resolution) file = resolution.take === 'edited' ? mine : theirs;
  else if (resolution) {
    if (!file || marked === undefined) throw failure('merge_resolution_invalid', { path });
    const text = restoreEndings(marked, withoutEndings(resolution.text));
    file = describeFile(path, Buffer.from(text), file.executable);
  }

  const text = marked === undefined ? undefined : file?.bytes?.toString();
  const marks = text === undefined ? [] : checkConflicts({ path, text }, 'merge', marked);
  const conflict: Conflict | undefined = merged.conflict && {
    path,
    edited: mine ?? null,
    pushed: theirs ?? null,
    marked: marked ?? null,
    resolved: resolution !== undefined && marks.length === 0,
  };
  return { file, marks, conflict };
}

/** Two valid sides can merge into one that is not. */
function checkWhole(db: Database, files: FileToStore[], { kind, name }: Named): Finding[] {
  const fault = findFileListFault(files, kind);
  if (fault) return [fault];
  const { name: written, namePlace = {} } = scanFiles(db, files, kind).metadata;
  return written && written !== name ? [finding('draft.name-changed', namePlace, { name })] : [];
}
