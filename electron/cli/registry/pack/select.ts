import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { isDependencyFolder } from '#core/registry/packages/dependencies.ts';
import {
  diskTree,
  filesIn,
  findRepository,
  openBoundary,
  prefixIn,
} from '#core/registry/packages/disk-tree.ts';
import { prefixOf } from '#core/registry/packages/file-tree.ts';
import { isSkillFile, outermost } from '#core/registry/packages/layout.ts';
import { followLinks, type Placed } from '#core/registry/packages/links.ts';
import { NOTES_FILE, type Note } from '#core/registry/packages/notes.ts';
import { findPluginParts, noteBeyondSkills } from '#core/registry/packages/plugin-parts.ts';
import { findRepositoryLicences } from '#core/registry/packages/repository-licence.ts';
import { noteObstacle, type SourceFile } from '#core/registry/packages/source-file.ts';
import { fileNameOf, SKILL_FILE } from '#shared/platform/files/manifest.ts';
import type { Licence } from '#shared/registry/capabilities/card.ts';
import { INCOMING_JUNK_FILE } from '#shared/registry/files/junk-files.ts';
import { isAtOrUnder } from '#shared/registry/files/portable-paths.ts';
import { PROJECT_FILE } from '../../identity/connection/project.ts';
import { Failure } from '../../platform/failure.ts';
import { readExcludes } from './exclude.ts';
import type { Install, Installs } from './installs.ts';

export interface Selection {
  /** The selected files, each with its path in the package and its `source` on disk. */
  files: Placed<SourceFile>[];
  /** What was left out that the user may expect in, and which links were followed. */
  notes: Note[];
  /** The installed versions from which skills among the files were edited. */
  bases: Install[];
  /** The prefix of each skill in the package, and its folder on disk. */
  skills: [string, string][];
  /** The licence that lies above each skill in its repository, by the skill's prefix. */
  licences: [string, Licence][];
  /** The `--exclude` patterns that matched nothing. */
  unused: string[];
}

export interface SelectOptions {
  installs: Installs;
  keepsInstalls?: boolean;
  /** Where plugins are taken whole, these are their files on disk. A skill among them is not taken again. */
  inPlugins?: Set<string>;
}

/** Selects the files of the skills in a folder, which is given with its links resolved. */
export async function selectFiles(
  folder: string,
  patterns: string[],
  { installs, keepsInstalls, inPlugins }: SelectOptions,
): Promise<Selection> {
  const repository = findRepository(folder, installs.homeFolder);
  const boundary = openBoundary(repository ?? folder, repository !== undefined);
  const { top } = boundary;
  // Until the end, paths are from the top, since links may lead anywhere below that.
  const prefix = prefixIn(boundary, folder);
  const own = filesIn(folder).map((file) => ({ ...file, path: prefix + file.path }));

  const { excludes, unused } = readExcludes(patterns, folder, top);
  const ours = [PROJECT_FILE, NOTES_FILE].map((name) => prefix + name);
  const isHidden = (path: string) =>
    INCOMING_JUNK_FILE.test(path) || ours.includes(path) || excludes(path);
  const isWanted = ({ path }: { path: string }) => !isHidden(path);
  const tree = diskTree(boundary, { prefix, own }, isHidden);
  const followed = followLinks(tree, own.filter(isWanted));
  const { skills, strays } = sortIntoSkills(followed.files.filter(isWanted));

  const skipped = new Map<string, true>();
  for (const [root, files] of skills) {
    const main = files.find(({ path }) => isSkillFile(path.slice(root.length)));
    if (main && inPlugins?.has(join(top, main.source)) && skills.delete(root)) {
      skipped.set(root, true);
    }
  }

  // An install is judged before `--exclude`, which does not make it an edited one.
  const whole = diskTree(boundary, { prefix, own }, () => false);
  const [notes, bases] = [new Array<Note>(), new Array<Install>()];
  const realOf = (root: string) =>
    followed.notes.find(({ path }) => `${path}/` === root)?.target ?? root.slice(0, -1);
  for (const root of keepsInstalls ? [] : [...skills.keys()]) {
    const [path, real] = [root.slice(0, -1), realOf(root)];
    const listed = (real ? whole.under(real) : own).map((file) => ({
      ...file,
      path: file.path.slice(real ? real.length + 1 : 0),
    }));
    const install = await installs.identify(join(top, real), listed);
    if (install?.isUnedited) {
      notes.push({ kind: 'skipped.install', path, target: `${install.name} v${install.version}` });
      skipped.set(root, true);
      skills.delete(root);
    } else if (install) bases.push(install);
  }

  for (const [root, files] of skills) {
    const onDisk = join(top, realOf(root));
    const local = installs.keptLocalIn(onDisk).map((path) => root + path);
    const isLocal = isAtOrUnder(local);
    skills.set(
      root,
      files.filter(({ path }) => !isLocal(path)),
    );
    const [first] = files.filter(({ path }) => isLocal(path));
    if (first) notes.push({ kind: 'skipped.local', path: first.path });
    for (const { path, stats } of installs.localEntriesOf(onDisk)) {
      if (!isDependencyFolder(join(onDisk, path), stats) || excludes(`${root}${path}/`)) continue;
      notes.push({ kind: 'skipped.dependencies', path: root + path });
    }
  }

  const inSkills = [...skills.values()].flat();
  assertMerged(inSkills, prefix);
  const leadsToSkill = ({ path }: Note) => existsSync(join(top, path, SKILL_FILE));
  const met = [
    ...followed.notes.filter(({ path }) => !outermost(skipped, `${path}/`)),
    ...[...inSkills, ...strays].flatMap(noteObstacle),
    ...followed.strays.filter(leadsToSkill),
  ].filter(isWanted);
  notes.push(...met);
  const parts = await findPluginParts(tree, [...skills.keys()]);
  const plain = followed.files.filter((file) => isWanted(file) && !file.obstacle);
  const read = (file: Placed<SourceFile>) => tree.read({ ...file, path: file.source });
  const beyond = inPlugins ? [] : await noteBeyondSkills(plain, read);
  const licences = await findRepositoryLicences(whole, [...skills.keys()]);

  const inPackage = (path: string) => path.slice(prefix.length);
  return {
    files: inSkills
      .filter(({ obstacle }) => !obstacle)
      .map((file) => ({ ...file, path: inPackage(file.path), source: join(top, file.source) })),
    notes: [
      ...notes.map((note) => ({ ...note, path: inPackage(note.path) || '.' })),
      ...beyond,
      ...parts.map((part) => ({ ...part, plugin: inPackage(part.plugin ?? '') })),
    ],
    bases,
    skills: [...skills.keys()].map((root) => [inPackage(root), join(top, realOf(root))]),
    licences: [...licences].map(([root, licence]) => [inPackage(root), licence]),
    unused: unused(),
  };
}

/**
 * Keeps only the files in skills, so nothing else of a repository leaves the machine. `strays` are
 * the entries that may hide a whole skill.
 */
function sortIntoSkills(files: Placed<SourceFile>[]) {
  const isMain = ({ path }: SourceFile) => isSkillFile(fileNameOf(path));
  const roots = new Map(
    files
      .filter((file) => isMain(file) && (!file.obstacle || file.obstacle === 'unmerged'))
      .map(({ path }) => [prefixOf(path), prefixOf(path)]),
  );
  const [skills, strays] = [new Map<string, Placed<SourceFile>[]>(), new Array<SourceFile>()];
  for (const file of files) {
    const root = outermost(roots, file.path);
    if (root === undefined) {
      if (isMain(file) || file.obstacle === 'submodule') strays.push(file);
    } else if (skills.has(root)) skills.get(root)?.push(file);
    else skills.set(root, [file]);
  }
  return { skills, strays };
}

export function assertMerged(files: Placed<SourceFile>[], prefix: string): void {
  const { source } = files.find(({ obstacle }) => obstacle === 'unmerged') ?? {};
  if (source === undefined) return;
  const path = source.startsWith(prefix) ? source.slice(prefix.length) : source;
  const advice = 'Resolve it and run "git add", then push again.';
  throw new Failure('invalid', 'package_unmerged', `${path} has a merge conflict. ${advice}`);
}
