import { fileNameOf, SKILL_FILE } from '#shared/platform/files/manifest.ts';
import { parentsOf } from '#shared/registry/files/portable-paths.ts';

export interface TreeRow {
  path: string;
  name: string;
  depth: number;
  isFolder: boolean;
}

const collator = new Intl.Collator('en', { numeric: true });

/**
 * Arranges paths as the rows of a tree: SKILL.md first, then in each folder its files before its
 * folders.
 */
export function treeRows(paths: string[]): TreeRow[] {
  const rowOf = (isFolder: boolean) => (path: string) => ({
    path,
    name: fileNameOf(path),
    depth: parentsOf(path).length,
    isFolder,
  });
  const folders = [...new Set(paths.flatMap(parentsOf))];
  const rows = [...paths.map(rowOf(false)), ...folders.map(rowOf(true))];
  const children = Map.groupBy(rows.toSorted(compareSiblings), ({ path }) =>
    parentsOf(path).at(-1),
  );

  const under = (folder?: string): TreeRow[] =>
    (children.get(folder) ?? []).flatMap((row) => (row.isFolder ? [row, ...under(row.path)] : row));
  return under();
}

export function pathsInTreeOrder(paths: string[]): string[] {
  return treeRows(paths).flatMap(({ path, isFolder }) => (isFolder ? [] : path));
}

function compareSiblings(a: TreeRow, b: TreeRow): number {
  const rank = ({ path, isFolder }: TreeRow) => (isFolder ? 2 : path === SKILL_FILE ? 0 : 1);
  return rank(a) - rank(b) || collator.compare(a.name, b.name);
}
