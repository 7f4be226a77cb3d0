import { existsSync, readFileSync, statSync } from 'node:fs';
import { basename, join } from 'node:path';
import { explainFaults } from '#core/platform/disk/file-errors.ts';
import { isWithin, realPathOf } from '#core/platform/disk/paths.ts';
import { findRepository, openBoundary, type Boundary } from '#core/registry/packages/disk-tree.ts';
import { readFolderLayout } from '#core/registry/packages/folder-layout.ts';
import { isSkillFile, type SkillFolder } from '#core/registry/packages/layout.ts';
import { readZipLayout } from '#core/registry/packages/zip-layout.ts';
import { failure } from '#shared/delivery/errors.ts';
import { LIMITS, MB } from '#shared/platform/limits.ts';
import type { Home } from '../installer/home.ts';
import { readInstallState, isFolder } from '../installer/install-state.ts';
import { searchFolder } from './search.ts';

/** One skill as it lies in a folder or a zip. */
export interface Source {
  path: string;
  content: SkillFolder;
  /**
   * The digest of the whole folder, and the digest of the version that it is recorded to hold. A
   * zip has neither.
   */
  digest: string | null;
  heldDigest?: string;
}

export async function* sourcesIn(home: Home, path: string): AsyncGenerator<Source> {
  if (!existsSync(path)) throw failure('folder_not_found', { path });
  if (isFolder(path) || isSkillFile(basename(path))) {
    yield* sourcesInFolder(home, isFolder(path) ? path : join(path, '..'));
    return;
  }
  const stats = statSync(path);
  if (!stats.isFile()) throw failure('package_unreadable');
  if (stats.size > LIMITS.zipBytes) {
    throw failure('package_too_large', { limit: LIMITS.zipBytes / MB });
  }
  const { folders } = await readZipLayout(explainFaults(() => readFileSync(path)));
  for (const content of folders) {
    const prefix = content.prefix || `${basename(path).replace(/\.\w+$/, '')}/`;
    yield {
      path: join(path, content.prefix.slice(0, -1)),
      content: { ...content, prefix },
      digest: null,
    };
  }
}

async function* sourcesInFolder(home: Home, path: string): AsyncGenerator<Source> {
  const { found, isPartial } = searchFolder(path);
  if (isPartial) throw failure('folder_too_large', { path });
  const [given, boundaries] = [realPathOf(path), new Map<string, Boundary>()];
  for (const folder of found.map(realPathOf)) {
    const repository = findRepository(folder, home.folder);
    const isInGiven = isWithin(given, folder) && !isWithin(given, home.folder);
    const top = repository ?? (isInGiven ? given : folder);
    const boundary = boundaries.get(top) ?? openBoundary(top, repository !== undefined);
    boundaries.set(top, boundary);

    const { digest, local, receipt } = explainFaults(() => readInstallState(home, folder, []));
    const content = await readFolderLayout(folder, boundary, local);
    yield { path: folder, content, digest, heldDigest: receipt?.digest };
  }
}
