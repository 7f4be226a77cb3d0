import { readFileSync, statSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { LIMITS } from '#shared/limits.ts';
import { Failure } from '../client/failure.ts';
import { formatSize } from '../client/output.ts';
import { isSkillFile, selectFiles } from './select.ts';

/** The zip to push for a path: a folder, a skill's own SKILL.md, or a zip that is taken as it is. */
export async function pack(
  path: string,
  excludes: string[],
): Promise<{ zip: Buffer; folder: string; isZip: boolean }> {
  try {
    const stats = statSync(path);
    const folder = stats.isDirectory() ? path : dirname(path);
    if (stats.isDirectory() || isSkillFile(basename(path))) {
      return { zip: await zipFolder(folder, excludes), folder, isZip: false };
    }
    if (excludes.length > 0) {
      throw new Failure('usage', 'exclude_with_zip', '--exclude works on a folder, not on a zip.');
    }
    assertWithin(stats.size, LIMITS.zipBytes);
    return { zip: readFileSync(path), folder, isZip: true };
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
  const files = selectFiles(folder, excludes);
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
  for (const { path, executable, ending, nameOnly } of files) {
    const read = nameOnly ? Buffer.alloc(0) : readFileSync(join(folder, path));
    const bytes = ending
      ? Buffer.from(read.toString('latin1').replace(/\r?\n/g, ending), 'latin1')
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

function assertWithin(bytes: number, limit: number): void {
  if (bytes <= limit) return;
  const advice = 'Push fewer skills at once, or leave files out with --exclude.';
  throw new Failure(
    'invalid',
    'package_too_large',
    `The package is ${formatSize(bytes)}, over the limit of ${formatSize(limit)}. ${advice}`,
  );
}
