import ignore from 'ignore';
import { fileNameOf } from '#shared/platform/files/manifest.ts';
import { KB, LIMITS } from '#shared/platform/limits.ts';
import { failure } from '#shared/registry/errors.ts';
import { INCOMING_JUNK_FILE } from '#shared/registry/files/junk-files.ts';
import { parentsOf } from '#shared/registry/files/portable-paths.ts';
import { dependencyFinder } from './dependencies.ts';
import { indexFiles, prefixOf, type FileTree } from './file-tree.ts';
import { isIgnored } from './ignore-rules.ts';
import { addNotes, findSkillFolders, type Layout } from './layout.ts';
import { followLinks } from './links.ts';
import { NOTES_FILE, readNotes } from './notes.ts';
import { findPluginParts } from './plugin-parts.ts';
import { findRepositoryLicences } from './repository-licence.ts';
import { assertUnpackedSize, listZip, type ZipEntry } from './zip.ts';

type Entry = ZipEntry & { link?: string };

const MAX_GITIGNORE_BYTES = 64 * KB;

/** Finds the skills in a zip, with its links followed, and a finding for all that is not kept. */
export async function readZipLayout(zip: Buffer): Promise<Layout> {
  const listed = await listZip(zip);
  const told = await readNotes(listed.find(({ path }) => path === NOTES_FILE));
  const [entries, litter] = [new Array<Entry>(), new Array<Entry>()];
  const [dependencyAround, dependencies] = [dependencyFinder(listed), new Set<string>()];
  for (const entry of listed.filter(({ path }) => path !== NOTES_FILE)) {
    const dependency = dependencyAround(entry);
    if (dependency && !INCOMING_JUNK_FILE.test(dependency)) dependencies.add(dependency);
    else if (INCOMING_JUNK_FILE.test(entry.path)) litter.push(entry);
    else if (!entry.isLink || entry.size > LIMITS.pathBytes) entries.push(entry);
    else entries.push({ ...entry, link: (await entry.read()).toString() });
  }

  const tree = { ...indexFiles(entries), read: (entry: Entry) => entry.read() };
  const hasLinks = entries.some(({ link }) => link !== undefined);
  const { files, notes, strays } = followLinks(
    hasLinks ? await withoutIgnored(tree, entries) : tree,
    entries,
  );
  assertUnpackedSize(files);

  const layout = findSkillFolders([...files, ...litter]);
  if (layout.folders.length > LIMITS.skillsPerZip) {
    const values = { count: layout.folders.length, limit: LIMITS.skillsPerZip };
    throw failure('package_too_many_skills', values);
  }
  const prefixes = layout.folders.map(({ prefix }) => prefix);
  const licences = await findRepositoryLicences(tree, prefixes);
  for (const folder of layout.folders) {
    folder.message = told.messages[folder.prefix]?.trim();
    folder.repositoryLicence = licences.get(folder.prefix) ?? told.licences[folder.prefix];
  }
  return addNotes(layout, [
    ...notes,
    ...strays,
    ...[...dependencies].map((path) => ({ kind: 'skipped.dependencies' as const, path })),
    ...told.notes,
    ...(await findPluginParts(tree, prefixes)),
  ]);
}

/** `zip -r` packs a project's `.env` too, and a link must not carry that into a skill. */
async function withoutIgnored(tree: FileTree<Entry>, entries: Entry[]): Promise<FileTree<Entry>> {
  const patterns = new Map<string, ignore.Ignore>();
  for (const entry of entries.filter(({ path }) => fileNameOf(path) === '.gitignore')) {
    if (entry.size > MAX_GITIGNORE_BYTES) continue;
    const text = (await entry.read()).toString();
    patterns.set(prefixOf(entry.path), ignore({ allowRelativePaths: true }).add(text));
  }
  const rulesIn = (prefix: string) => {
    const own = patterns.get(prefix);
    return own ? [(path: string) => own.test(path.slice(prefix.length))] : [];
  };
  const isKept = ({ path, link }: Entry) =>
    link !== undefined ||
    (path.length <= LIMITS.pathBytes &&
      !isIgnored(
        path,
        ['', ...parentsOf(path).map((one) => `${one}/`)].reverse().flatMap(rulesIn),
      ));
  return { ...tree, ...indexFiles(entries.filter(isKept)) };
}
