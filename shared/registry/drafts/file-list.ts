import { JUNK_FILE } from '../files/junk-files.ts';
import { checkPaths } from '../files/portable-paths.ts';
import { checkSize } from '../files/size.ts';
import { finding, type Finding } from '../findings/finding.ts';
import { KINDS, mainFileOf, type Kind } from '../kinds/kind.ts';

/**
 * Says why a draft cannot hold these files, whatever is in them. The editor asks before the server
 * does.
 */
export function findFileListFault(
  files: { path: string; size: number }[],
  kind: Kind,
): Finding | undefined {
  const paths = files.map(({ path }) => path);
  if (!mainFileOf(kind, files)) return finding(KINDS[kind].lacksMainFile, {});
  return checkSize(files, kind)[0] ?? findOddPath(paths) ?? checkPaths(paths)[0];
}

/** A push has no such paths, since reading its zip drops or refuses them. */
function findOddPath(paths: string[]): Finding | undefined {
  const seen = new Set<string>();
  for (const path of paths) {
    if (path.split('/').some((segment) => ['', '.', '..'].includes(segment))) {
      return finding('structure.path-not-relative', { path }, { path });
    }
    if (!path.isWellFormed()) return finding('structure.path-not-utf8', { path }, { path });
    if (JUNK_FILE.test(path)) return finding('structure.path-litter', { path }, { path });
    if (seen.has(path)) return finding('structure.path-repeated', { path }, { path });
    seen.add(path);
  }
  return undefined;
}
