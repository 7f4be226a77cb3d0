import { SKILL_FILE } from '#shared/platform/files/manifest.ts';
import { JUNK_FILE } from '../files/junk-files.ts';
import { checkPaths } from '../files/portable-paths.ts';
import { checkSize } from '../files/size.ts';
import { finding, type Finding } from '../findings/finding.ts';

/**
 * Says why a draft cannot hold these files, whatever is in them. The editor asks before the server
 * does.
 */
export function findFileListFault(files: { path: string; size: number }[]): Finding | undefined {
  const paths = files.map(({ path }) => path);
  if (!paths.includes(SKILL_FILE)) return finding('structure.no-skill-file', {});
  return checkSize(files)[0] ?? findOddPath(paths) ?? checkPaths(paths)[0];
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
