import { lstatSync } from 'node:fs';
import { join } from 'node:path';
import { git } from '../client/git.ts';
import type { SourceFile } from './source-file.ts';

const [EXECUTABLE, LINK] = ['100755', '120000'];
/** `--stage` gives the first three fields for tracked files only. */
const LINE = /^(?:(\d+) \w+ \d\t)?i\/(\S*) +w\/(\S*) +attr\/([^\t]*)\t(.*)$/s;

/**
 * The files that git tracks or would add, with their content from disk. Undefined if the folder is in
 * no repository, or is one that git ignores, such as a build's output.
 */
export function gitFiles(
  folder: string,
  filesIn: (folder: string) => SourceFile[],
): SourceFile[] | undefined {
  const listing = git(
    folder,
    'ls-files',
    '-z',
    '--stage',
    '--eol',
    '--cached',
    '--others',
    '--exclude-standard',
  );
  if (!listing) return undefined;
  const autoConverts = /^(?:true|input|yes|on|1)$/i.test(
    git(folder, 'config', 'core.autocrlf') ?? '',
  );
  const trustsModes = git(folder, 'config', '--bool', 'core.fileMode') !== 'false';

  return listing.split('\0').flatMap((line): SourceFile[] => {
    const [, mode, inIndex = '', onDisk = '', attributes = '', listed] = LINE.exec(line) ?? [];
    const path = listed?.replace(/\/$/, '');
    const stats = path && lstatSync(join(folder, path), { throwIfNoEntry: false });
    if (!stats) return [];
    // A submodule, or a repository that lies within this one.
    if (stats.isDirectory()) {
      return path === '.'
        ? []
        : filesIn(join(folder, path)).map((file) => ({ ...file, path: `${path}/${file.path}` }));
    }

    // `eol=crlf` is the same on every system, so keeping it makes no change appear, and batch files need it.
    const isConverted =
      /crlf|mixed/.test(onDisk) &&
      !/-text|eol=crlf/.test(attributes) &&
      (['', 'none'].includes(inIndex)
        ? autoConverts || attributes.includes('text')
        : inIndex === 'lf');
    const untracked = trustsModes ? (stats.mode & 0o100) !== 0 : undefined;
    return [
      {
        path,
        size: stats.size,
        isLink: mode === LINK || !stats.isFile(),
        executable: mode ? mode === EXECUTABLE : untracked,
        toLf: isConverted,
      },
    ];
  });
}
