import { existsSync, readFileSync, statSync } from 'node:fs';
import { basename, join } from 'node:path';
import { explainFaults } from '#core/platform/disk/file-errors.ts';
import { realPathOf } from '#core/platform/disk/paths.ts';
import { INCOMING_JUNK_FILE, JUNK_FILE } from '#shared/registry/files/junk-files.ts';
import { isAtOrUnder } from '#shared/registry/files/portable-paths.ts';
import { finding } from '#shared/registry/findings/finding.ts';
import { diskTree, filesIn, prefixIn, type Boundary } from './disk-tree.ts';
import { findSkillFolders, isSkillFile, type SkillFolder } from './layout.ts';
import { followLinks } from './links.ts';
import { findingOf, type Note } from './notes.ts';
import { plainFiles } from './plain-files.ts';
import { findPluginParts } from './plugin-parts.ts';
import { findRepositoryLicences } from './repository-licence.ts';
import { noteObstacle, type SourceFile } from './source-file.ts';

/**
 * Reads one skill's folder for adoption, with the findings that a push of it would get. `local` is
 * left out.
 */
export async function readFolderLayout(
  folder: string,
  boundary: Boundary,
  local: string[],
): Promise<SkillFolder> {
  const prefix = prefixIn(boundary, folder);
  const inSkill = (path: string) => (path.startsWith(prefix) ? path.slice(prefix.length) : path);
  const isLocal = isAtOrUnder(local);
  const own = explainFaults(() => listFolder(folder, prefix, boundary)).filter(
    ({ path }) => !isLocal(inSkill(path)),
  );
  const tree = diskTree(boundary, { prefix, own }, (path) =>
    INCOMING_JUNK_FILE.test(inSkill(path)),
  );
  const followed = explainFaults(() => followLinks(tree, own));
  const files = followed.files
    .filter(({ obstacle }) => !obstacle)
    .map((file) => ({
      ...file,
      path: inSkill(file.path),
      source: join(boundary.top, file.source),
    }));
  const notes = [...followed.notes, ...followed.files.flatMap(noteObstacle)].map((note): Note => ({
    ...note,
    path: inSkill(note.path),
  }));

  // A dotfile manager links each file of the user's own skill into place, from anywhere.
  const main = notes.find(({ kind, path }) => kind === 'skipped.link' && isSkillFile(path));
  const source = main && !boundary.isRepository && realPathOf(join(folder, main.path));
  if (source && existsSync(source) && statSync(source).isFile()) {
    files.push({ path: main.path, source, size: statSync(source).size, executable: false });
    notes[notes.indexOf(main)] = { kind: 'repaired.link', path: main.path, target: source };
  }

  const entries = files.map(({ path, source: from, size, executable }) => ({
    path,
    size,
    special: false,
    executable,
    read: () => Promise.resolve(explainFaults(() => readFileSync(from))),
  }));
  const content = findSkillFolders(entries).folders.find((found) => found.prefix === '');
  const ignored = local.find((path) => !JUNK_FILE.test(path));
  return {
    prefix: `${basename(folder)}/`,
    entries: content?.entries ?? [],
    repositoryLicence: (await findRepositoryLicences(tree, [prefix])).get(prefix),
    skipped: [
      ...(content?.skipped ?? [finding('structure.no-skill-file', {})]),
      ...[...notes, ...(await findPluginParts(tree, [prefix]))].map(findingOf),
      ...(ignored ? [finding('skipped.ignored', {}, { path: ignored })] : []),
    ],
  };
}

/** Files are taken as they are on disk. Only git knows what is missing, or is a link kept as text. */
function listFolder(folder: string, prefix: string, boundary: Boundary): SourceFile[] {
  const onDisk = plainFiles(folder).map((file) => ({ ...file, path: prefix + file.path }));
  if (!boundary.isRepository) return onDisk;
  const inGit = prefix
    ? boundary.listingAround(prefix).under(prefix.slice(0, -1))
    : filesIn(folder);
  const unusual = inGit.filter(
    ({ link, obstacle }) => link !== undefined || obstacle === 'sparse' || obstacle === 'submodule',
  );
  return [...new Map([...onDisk, ...unusual].map((file) => [file.path, file])).values()];
}
