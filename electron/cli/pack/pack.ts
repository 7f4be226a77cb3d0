import { readFileSync, statSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import ignore from 'ignore';
import { LITTER } from '#shared/files/litter.ts';
import { fileNameOf, SKILL_FILE } from '#shared/files/manifest.ts';
import { parentsOf } from '#shared/files/portable-paths.ts';
import { LIMITS } from '#shared/limits.ts';
import { Failure } from '../client/failure.ts';
import { formatSize, say } from '../client/output.ts';
import { PROJECT_FILE } from '../client/project.ts';
import { gitFiles } from './git-files.ts';
import { plainFiles } from './plain-files.ts';
import type { SourceFile } from './source-file.ts';

const isSkillFile = (path: string) => fileNameOf(path).toLowerCase() === SKILL_FILE.toLowerCase();

/** The zip to push for a path: a folder, a skill's own SKILL.md, or a zip that is taken as it is. */
export async function pack(
  path: string,
  excludes: string[],
): Promise<{ zip: Buffer; folder: string }> {
  try {
    const stats = statSync(path);
    const folder = stats.isDirectory() ? path : dirname(path);
    if (stats.isDirectory() || isSkillFile(basename(path))) {
      return { zip: await zipFolder(folder, excludes), folder };
    }
    if (excludes.length > 0) {
      throw new Failure('usage', 'exclude_with_zip', '--exclude works on a folder, not on a zip.');
    }
    assertWithin(stats.size, LIMITS.zipBytes);
    return { zip: readFileSync(path), folder };
  } catch (error) {
    const { syscall, code, path: at = path } = error as NodeJS.ErrnoException;
    if (!syscall) throw error;
    throw new Failure(
      'usage',
      'path_unreadable',
      code === 'ENOENT'
        ? `There is no folder or zip ${at}.`
        : `${at} cannot be read (${code ?? ''}).`,
    );
  }
}

async function zipFolder(folder: string, excludes: string[]): Promise<Buffer> {
  const excluded = ignore({ ignorecase: false, allowRelativePaths: true }).add([
    `/${PROJECT_FILE}`,
    ...excludes.map((pattern) => pattern.replace(/^\.\//, '/')),
  ]);
  const files = inSkills(
    filesIn(folder).filter(({ path }) => !LITTER.test(path) && !excluded.ignores(path)),
  );
  if (files.length === 0) {
    throw new Failure(
      'invalid',
      'package_no_skill',
      `There is no SKILL.md in ${folder}, apart from what is ignored or excluded.`,
    );
  }
  assertWithin(
    files.reduce((total, { size }) => total + size, 0),
    LIMITS.unpackedBytes,
  );

  const { default: JSZip } = await import('jszip');
  const zip = new JSZip();
  for (const { path, isLink, executable, toLf } of files) {
    if (isLink) {
      say(`Left out ${path}, which is a link or a special file.`);
      continue;
    }
    const read = readFileSync(join(folder, path));
    const bytes = toLf
      ? Buffer.from(read.toString('latin1').replaceAll('\r\n', '\n'), 'latin1')
      : read;
    const runs = executable ?? bytes.toString('latin1', 0, 2) === '#!';
    zip.file(path, bytes, {
      unixPermissions: runs ? 0o100755 : 0o100644,
      createFolders: false,
      date: new Date(Date.UTC(2000, 0, 1)),
    });
  }
  // With no modes at all, the registry keeps those of the current version.
  const platform = files.every(({ executable }) => executable === undefined) ? 'DOS' : 'UNIX';
  const packed = await zip.generateAsync({ type: 'nodebuffer', platform, compression: 'DEFLATE' });
  assertWithin(packed.length, LIMITS.zipBytes);
  return packed;
}

function filesIn(folder: string): SourceFile[] {
  return gitFiles(folder, filesIn) ?? plainFiles(folder);
}

/** Nothing else of a repository leaves the machine, and no skill that came with a package does. */
function inSkills(files: SourceFile[]): SourceFile[] {
  const mains = files.filter(
    ({ path }) =>
      isSkillFile(path) && !parentsOf(path).some((folder) => fileNameOf(folder) === 'node_modules'),
  );
  const roots = new Set(mains.map(({ path }) => parentsOf(path).at(-1) ?? ''));
  return files.filter(({ path }) => ['', ...parentsOf(path)].some((folder) => roots.has(folder)));
}

function assertWithin(bytes: number, limit: number): void {
  if (bytes <= limit) return;
  const advice = 'Push fewer skills at once, or leave files out with --exclude.';
  throw new Failure(
    'invalid',
    'package_too_large',
    `The package is ${formatSize(bytes)}, over the limit of ${formatSize(limit)}. ${advice}`,
  );
}
