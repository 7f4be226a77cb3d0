import { lstatSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { git } from '#core/platform/git.ts';
import { DEPENDENCY_NAMES, isDependencyFolder } from './dependencies.ts';
import { readLink, type SourceFile } from './source-file.ts';

const [EXECUTABLE, LINK] = ['100755', '120000'];
const NOT_CHECKED_OUT = 'S';
const FLAGS = ['-z', '-t', '--stage', '--eol', '--cached', '--others', '--exclude-standard'];
/** These patterns spare git from reading folders that would be dropped from its listing. */
const EXCLUDES = DEPENDENCY_NAMES.map((name) => `--exclude=${name}/`);
/** `--stage` gives the mode, the object and the stage for tracked files only. */
const LINE = /^(\S) (?:(\d+) (\w+) (\d)\t)?i\/(\S*) +w\/(\S*) +attr\/([^\t]*)\t(.*?)\/?$/s;

/**
 * Lists the files that git tracks or would add, with their content from disk and without dependency
 * folders. The result is undefined if the folder is in no repository that git will read, or is one
 * that git ignores, such as a build's output. `only` limits the files to one name in the folder.
 */
export function gitFiles(
  folder: string,
  filesIn: (folder: string) => SourceFile[],
  only = '.',
): SourceFile[] | undefined {
  const listing = git(folder, '--literal-pathspecs', 'ls-files', ...FLAGS, ...EXCLUDES, '--', only);
  if (!listing) return undefined;
  const autoConverts = /^(?:true|input|yes|on|1)$/i.test(
    git(folder, 'config', 'core.autocrlf') ?? '',
  );
  const trustsModes = git(folder, 'config', '--bool', 'core.fileMode') !== 'false';

  function endingOf(inIndex: string, onDisk: string, attributes: string): SourceFile['ending'] {
    if (onDisk === '-text' || attributes.includes('-text')) return undefined;
    // A fresh checkout has CRLF on every system, and batch files need it.
    if (attributes.includes('eol=crlf')) return '\r\n';
    const isStoredAsLf = ['', 'none'].includes(inIndex)
      ? autoConverts || attributes.includes('text')
      : inIndex === 'lf';
    return isStoredAsLf ? '\n' : undefined;
  }

  /** Where git cannot make links, it checks one out as a text file that holds its target. */
  function textLinkOf(onPath: string, object: string): string | undefined {
    const text = readFileSync(onPath, 'utf8');
    const makesLinks = git(folder, 'config', '--bool', 'core.symlinks') !== 'false';
    return !makesLinks || git(folder, 'cat-file', 'blob', object) === text
      ? text.trim()
      : undefined;
  }

  function isOrdinaryFolder(onPath: string): boolean {
    const stats = lstatSync(onPath, { throwIfNoEntry: false });
    // The index still lists the files of a folder that has since been replaced by a link.
    return !stats || (stats.isDirectory() && !isDependencyFolder(onPath, stats));
  }

  const direct = new Map([['.', true]]);
  function isDirect(parent: string): boolean {
    const answer =
      direct.get(parent) ?? (isDirect(dirname(parent)) && isOrdinaryFolder(join(folder, parent)));
    direct.set(parent, answer);
    return answer;
  }

  return listing.split('\0').flatMap((line): SourceFile[] => {
    const [
      ,
      tag,
      mode,
      object = '',
      stage = '0',
      inIndex = '',
      onDisk = '',
      attributes = '',
      path,
    ] = LINE.exec(line) ?? [];
    if (!path || path === '.') return [];
    if (stage !== '0') return [{ path, size: 0, obstacle: 'unmerged' }];
    if (!isDirect(dirname(path))) return [];
    const onPath = join(folder, path);
    const stats = lstatSync(onPath, { throwIfNoEntry: false });
    if (!stats) return tag === NOT_CHECKED_OUT ? [{ path, size: 0, obstacle: 'sparse' }] : [];
    if (isDependencyFolder(onPath, stats)) return [];
    // A folder here is a submodule, or a repository that lies within this one.
    if (stats.isDirectory()) {
      if (readdirSync(onPath).length === 0) return [{ path, size: 0, obstacle: 'submodule' }];
      return filesIn(onPath).map((file) => ({ ...file, path: `${path}/${file.path}` }));
    }

    if (stats.isSymbolicLink()) return [{ path, size: 0, link: readLink(onPath) }];
    if (!stats.isFile()) return [{ path, size: 0, obstacle: 'special' }];
    const link = mode === LINK ? textLinkOf(onPath, object) : undefined;
    if (link !== undefined) return [{ path, size: 0, link }];

    const untracked = trustsModes ? (stats.mode & 0o100) !== 0 : undefined;
    return [
      {
        path,
        size: stats.size,
        executable: mode ? mode === EXECUTABLE : untracked,
        ending: endingOf(inIndex, onDisk, attributes),
      },
    ];
  });
}
