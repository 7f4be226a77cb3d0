import { readFileSync, statSync } from 'node:fs';
import { basename, dirname } from 'node:path';
import { realPathOf } from '#core/installs/home.ts';
import { isSkillFile } from '#core/packages/layout.ts';
import { findingOf, NOTES_FILE, writeNotes, type Note } from '#core/packages/notes.ts';
import { LIMITS } from '#shared/limits.ts';
import { Failure } from '../client/failure.ts';
import { formatSize, say } from '../client/output.ts';
import { selectFiles, type Selection } from './select.ts';

export interface Packed extends Omit<Selection, 'files'> {
  zip: Buffer;
  folder: string;
  isZip: boolean;
  /** All the skills there are unedited installs, so the zip holds none. */
  isEmpty: boolean;
}

const MAX_SAID = 10;

/**
 * The zip for a path: a folder, a skill's own SKILL.md, or a zip that is taken as it is. Unedited
 * installs are left out. Where there is nothing else, they are what a check was asked about.
 */
export async function pack(
  path: string,
  excludes: string[],
  purpose: 'push' | 'check' = 'check',
): Promise<Packed> {
  try {
    const stats = statSync(path);
    const folder = stats.isDirectory() ? path : dirname(path);
    if (stats.isDirectory() || isSkillFile(basename(path))) {
      return await packFolder(folder, excludes, purpose);
    }
    if (excludes.length > 0) {
      throw new Failure('usage', 'exclude_with_zip', '--exclude works on a folder, not on a zip.');
    }
    assertWithin(stats.size, LIMITS.zipBytes);
    return { zip: readFileSync(path), folder, isZip: true, isEmpty: false, notes: [], bases: [] };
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

/** Plugins' parts are many and the same each time, so only the findings name them. */
export function sayNotes(notes: Note[]): void {
  const said = notes.filter(({ plugin }) => plugin === undefined);
  for (const note of said.slice(0, MAX_SAID)) say(findingOf(note).message);
  if (said.length > MAX_SAID) say(`And ${said.length - MAX_SAID} more like these.`);
}

async function packFolder(folder: string, excludes: string[], purpose: 'push' | 'check') {
  const real = realPathOf(folder);
  let selection = await selectFiles(real, excludes);
  const hasInstalls = selection.notes.some(({ kind }) => kind === 'skipped.install');
  if (selection.files.length === 0 && hasInstalls && purpose === 'check') {
    selection = await selectFiles(real, excludes, { keepsInstalls: true });
  }
  const { files, notes, bases } = selection;
  if (files.length === 0 && !hasInstalls) {
    sayNotes(notes);
    throw new Failure(
      'invalid',
      'package_no_skill',
      `There is no SKILL.md in ${folder}, apart from what is ignored or excluded.`,
    );
  }
  const zip = await zipOf(selection);
  return { zip, folder, isZip: false, isEmpty: files.length === 0, notes, bases };
}

async function zipOf({ files, notes }: Selection): Promise<Buffer> {
  assertWithin(
    files.reduce((total, { size }) => total + size, 0),
    LIMITS.unpackedBytes,
  );

  const { default: JSZip } = await import('jszip');
  const zip = new JSZip();
  const options = { createFolders: false, date: new Date(Date.UTC(2000, 0, 1)) };
  for (const { path, source, executable, ending } of files) {
    const read = readFileSync(source);
    const bytes = ending
      ? Buffer.from(read.toString('latin1').replace(/\r?\n/g, ending), 'latin1')
      : read;
    const runs = executable ?? bytes.toString('latin1', 0, 2) === '#!';
    zip.file(path, bytes, { ...options, unixPermissions: runs ? 0o100755 : 0o100644 });
  }
  if (notes.length > 0) {
    zip.file(NOTES_FILE, writeNotes(notes), { ...options, unixPermissions: 0o100644 });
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
