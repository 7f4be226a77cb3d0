import { existsSync, readFileSync, statSync } from 'node:fs';
import { basename, join } from 'node:path';
import { failure } from '#shared/errors/app-error.ts';
import { LITTER } from '#shared/files/litter.ts';
import { finding } from '#shared/findings/finding.ts';
import { LIMITS, MB } from '#shared/limits.ts';
import { realPathOf, type Home } from '../installs/home.ts';
import { DEPENDENCIES } from '../installs/read-folder.ts';
import { inspect, isFolder } from '../installs/standing.ts';
import { explainFaults } from '../installs/swap.ts';
import { findSkillFolders, isSkillFile, type SkillFolder } from '../packages/layout.ts';
import { plainFiles } from '../packages/plain-files.ts';
import { listZip } from '../packages/zip.ts';
import { searchFolder } from './search.ts';

/** One skill as it lies in a folder or a zip. */
export interface Source {
  path: string;
  content: SkillFolder;
  /** Of the whole folder, and of the version that it is recorded to hold. A zip has neither. */
  digest: string | null;
  heldDigest?: string;
}

export async function* sourcesIn(home: Home, path: string): AsyncGenerator<Source> {
  if (!existsSync(path)) throw failure('folder_not_found', { path });
  if (isFolder(path) || isSkillFile(basename(path))) {
    const { found, isPartial } = searchFolder(isFolder(path) ? path : join(path, '..'));
    if (isPartial) throw failure('folder_too_large', { path });
    for (const folder of found) yield* explainFaults(() => readSource(home, realPathOf(folder)));
    return;
  }
  const stats = statSync(path);
  if (!stats.isFile()) throw failure('package_unreadable');
  if (stats.size > LIMITS.zipBytes) {
    throw failure('package_too_large', { limit: LIMITS.zipBytes / MB });
  }
  const { folders } = findSkillFolders(await listZip(explainFaults(() => readFileSync(path))));
  for (const content of folders) {
    const prefix = content.prefix || `${basename(path).replace(/\.\w+$/, '')}/`;
    yield {
      path: join(path, content.prefix.slice(0, -1)),
      content: { ...content, prefix },
      digest: null,
    };
  }
}

function readSource(home: Home, folder: string): Source[] {
  const { digest, files, receipt } = inspect(home, folder, []);
  const wanted = plainFiles(folder).filter(({ path }) => !DEPENDENCIES.test(path));
  const entries = wanted.map(({ path, size, obstacle, executable }) => {
    const onDisk = join(folder, path);
    // Any other link could lead to anything that the user can read.
    const target =
      obstacle && isSkillFile(path) ? statSync(onDisk, { throwIfNoEntry: false }) : undefined;
    const facts = target?.isFile()
      ? { size: target.size, special: false, executable: false }
      : { size, special: obstacle !== undefined, executable };
    const read = () => Promise.resolve(explainFaults(() => readFileSync(onDisk)));
    return { path: `${basename(folder)}/${path}`, ...facts, read };
  });
  const taken = new Set(wanted.map(({ path }) => path));
  const ignored = files.find(({ path }) => !taken.has(path) && !LITTER.test(path));
  const notes = ignored ? [finding('skipped.ignored', {}, { path: ignored.path })] : [];
  return findSkillFolders(entries).folders.map((content) => ({
    path: folder,
    content: { ...content, skipped: [...content.skipped, ...notes] },
    digest,
    heldDigest: receipt?.digest,
  }));
}
