import { parentsOf } from '#shared/registry/files/portable-paths.ts';
import { MARKETPLACE_PATHS } from '#shared/registry/plugins/formats.ts';
import { linkToCommit } from '#shared/registry/sources/links.ts';
import type { Commit } from '#shared/registry/sources/upstream.ts';
import type { Offer } from './contents.ts';
import { readLog } from './git/history.ts';
import type { Snapshot } from './snapshot.ts';
import type { SourceRow } from './tables.ts';

type Folder = Pick<Offer, 'path' | 'files'>;

/** Returns a function that lists the commits since the last sync that touched an offer, newest first. */
export async function commitFinder(
  source: Pick<SourceRow, 'type' | 'url' | 'revision'>,
  snapshot: Snapshot,
  offers: Folder[],
): Promise<(offer: Folder, formerPath: string) => Commit[]> {
  const log =
    snapshot.type === 'git' && source.revision
      ? await readLog(snapshot.folder, snapshot.commit, source.revision)
      : [];
  const positions = new Map<string, Set<number>>();
  for (const [position, { paths }] of log.entries()) {
    for (const place of paths.flatMap((path) => ['', ...parentsOf(path), path])) {
      positions.set(place, (positions.get(place) ?? new Set<number>()).add(position));
    }
  }
  const sharers = Map.groupBy(offers, ({ path }) => path);

  /** Besides its folder, an offer has the files that its links lead to, and maybe a marketplace's entry. */
  function placesOf({ path, files }: Folder, formerPath: string): string[] {
    const sources = files.flatMap(({ source: file }) => file ?? MARKETPLACE_PATHS);
    if ((sharers.get(path)?.length ?? 0) < 2) return [...sources, path, formerPath];
    // Plugins that share a folder each have only some of the folders in it.
    return [...sources, ...sources.flatMap((file) => parentsOf(file).slice(-1))].filter(
      (place) => place !== path,
    );
  }

  return (offer, formerPath) => {
    const touching = new Set(
      placesOf(offer, formerPath).flatMap((place) => [...(positions.get(place) ?? [])]),
    );
    return [...touching]
      .sort((a, b) => a - b)
      .flatMap((position) => log[position] ?? [])
      .map(({ paths: _paths, ...commit }) => ({
        ...commit,
        link: linkToCommit(source, commit.id),
      }));
  };
}
