import { readFileSync, statSync } from 'node:fs';
import { basename, dirname, sep } from 'node:path';
import { isWithin, realPathOf } from '#core/platform/disk/paths.ts';
import { isSkillFile } from '#core/registry/packages/layout.ts';
import {
  isAboutPackage,
  NOTES_FILE,
  PLUGINS_FOLDER,
  readNotes,
  type Note,
} from '#core/registry/packages/notes.ts';
import { listZip } from '#core/registry/packages/zip.ts';
import type { Licence } from '#shared/registry/capabilities/card.ts';
import { Failure } from '../../platform/failure.ts';
import { say } from '../../platform/output.ts';
import type { Install } from './installs.ts';
import type { LocalPlugin } from './plugins.ts';
import { selectFiles, type Selection, type SelectOptions } from './select.ts';

export interface PackageFile {
  size: number;
  /** Whether the file is executable is undefined where the system does not say, as on Windows. */
  executable?: boolean;
  /** Only a file from a zip can be a link here. The registry follows it. */
  isLink?: boolean;
  read(): Promise<Buffer>;
}

/** All that goes into one package. Its paths are from `folder`. */
export interface PackageContents {
  /** The nearest folder that holds all the given paths. */
  folder: string;
  files: Map<string, PackageFile>;
  notes: Note[];
  bases: Install[];
  /** Where each skill from a folder lies on disk, by its prefix. */
  skills: Map<string, string>;
  /** The licence that lies above each skill and plugin, by its prefix. */
  licences: Record<string, Licence>;
  /** Where each plugin lies on disk, of which its prefix says nothing. */
  plugins: Map<string, string>;
}

export interface GatherOptions extends SelectOptions {
  /** Takes each plugin whole. Where there are only rules, it makes a plugin of them, called `name`. */
  plugins?: boolean;
  name?: string;
}

/**
 * Collects the files of the skills at these paths, each skill once. A zip among them stands for a
 * folder of its own name.
 */
export async function collectPackageFiles(
  paths: string[],
  excludes: string[],
  options: GatherOptions,
): Promise<PackageContents> {
  const places = [...new Set(paths.map(placeOf))];
  const { folder, prefixOf } = commonFolderOf(places);
  const all: PackageContents = {
    folder,
    files: new Map(),
    notes: [],
    bases: [],
    skills: new Map(),
    plugins: new Map(),
    licences: {},
  };
  let unused = excludes;

  const reader = options.plugins ? await import('./plugins.ts') : undefined;
  const inPlugins = reader && new Set<string>();
  for (const place of places.filter((one) => statSync(one).isDirectory())) {
    if (!reader) break;
    const found = await reader.selectPlugins(place, excludes, options.installs.homeFolder);
    for (const plugin of found.plugins) addPlugin(all, plugin, inPlugins);
    all.notes.push(...found.notes);
    unused = unused.filter((pattern) => found.unused.includes(pattern));
  }

  const empty: string[] = [];
  for (const place of places) {
    const prefix = prefixOf(place);
    const part = statSync(place).isDirectory()
      ? await fromFolder(place, excludes, { ...options, inPlugins })
      : await fromZip(place, excludes);
    for (const [path, file] of part.files) all.files.set(prefix + path, file);
    for (const [path, onDisk] of part.skills) all.skills.set(prefix + path, onDisk);
    for (const [path, licence] of part.licences) all.licences[prefix + path] = licence;
    all.notes.push(...part.notes.map((note) => placeNote(note, prefix)));
    all.bases.push(...part.bases);
    unused = unused.filter((pattern) => part.unused.includes(pattern));

    const isInstall = part.notes.some(({ kind }) => kind === 'skipped.install');
    const hasPlugin = [...all.plugins.values()].some((one) => isWithin(place, one));
    if (part.files.length === 0 && !isInstall && !hasPlugin) empty.push(place);
  }
  const rules =
    reader && all.files.size === 0
      ? await (await import('./rules.ts')).selectRules(places, excludes, options)
      : [];
  for (const plugin of rules) addPlugin(all, plugin);
  if (options.name !== undefined && rules.length === 0) {
    throw new Failure(
      'usage',
      'usage',
      '--name is for a plugin that is made of rules. Skills and plugins have names of their own.',
    );
  }
  // A shell's `skills/*` also names what lies between the skills.
  for (const place of places.length > 1 && rules.length === 0 ? empty : []) {
    say(`Left out ${place}, which holds no skill.`);
  }
  for (const pattern of options.keepsInstalls ? [] : unused) {
    say(`--exclude ${pattern} matches nothing that would be pushed from ${folder}.`);
  }
  const notes = new Map(all.notes.map((note) => [JSON.stringify(note), note]));
  return { ...all, notes: [...notes.values()] };
}

/** Each plugin gets a folder of its own in the package, since plugins may share one on disk. */
function addPlugin(all: PackageContents, plugin: LocalPlugin, sources?: Set<string>): void {
  const prefix = `${PLUGINS_FOLDER}/${all.plugins.size + 1}/`;
  all.plugins.set(prefix, plugin.folder);
  if (plugin.licence) all.licences[prefix] = plugin.licence;
  for (const [path, file] of plugin.files) {
    all.files.set(prefix + path, packageFileOf(file));
    sources?.add(file.source);
  }
  for (const [path, text] of plugin.written) {
    const bytes = Buffer.from(text);
    all.files.set(prefix + path, { size: bytes.length, read: () => Promise.resolve(bytes) });
  }
  all.notes.push(...plugin.notes.map((note) => ({ ...note, path: prefix + note.path })));
}

/** A skill's own SKILL.md stands for its folder. */
export function isFolderPath(path: string): boolean {
  return statSync(path).isDirectory() || isSkillFile(basename(path));
}

function placeOf(path: string): string {
  return realPathOf(isFolderPath(path) && !statSync(path).isDirectory() ? dirname(path) : path);
}

function commonFolderOf(places: string[]) {
  const [first = [], ...others] = places.map((place) => place.split(sep));
  const parting = first.findIndex((name, index) => others.some((other) => other[index] !== name));
  const depth = parting < 0 ? first.length : parting;
  return {
    folder: depth > 1 ? first.slice(0, depth).join(sep) : first.slice(0, depth).join() + sep,
    // Places on two drives have no folder in common, and a zip's path may not start with a drive.
    prefixOf: (place: string) =>
      place
        .split(sep)
        .slice(depth)
        .filter(Boolean)
        .map((name) => `${name.replace(/:$/, '')}/`)
        .join(''),
  };
}

function placeNote(note: Note, prefix: string): Note {
  if (isAboutPackage(note)) return note;
  if (note.plugin !== undefined) return { ...note, plugin: prefix + note.plugin };
  return { ...note, path: note.path === '.' ? prefix.slice(0, -1) || '.' : prefix + note.path };
}

async function fromFolder(...args: Parameters<typeof selectFiles>) {
  const selection = await selectFiles(...args);
  const files = selection.files.map((file): [string, PackageFile] => [
    file.path,
    packageFileOf(file),
  ]);
  return { ...selection, files };
}

function packageFileOf({
  size,
  source,
  executable,
  ending,
}: Selection['files'][number]): PackageFile {
  const convert = (bytes: Buffer) =>
    ending ? Buffer.from(bytes.toString('latin1').replace(/\r?\n/g, ending), 'latin1') : bytes;
  return { size, executable, read: () => Promise.resolve(convert(readFileSync(source))) };
}

async function fromZip(path: string, excludes: string[]) {
  const nothing = {
    files: new Array<[string, PackageFile]>(),
    notes: new Array<Note>(),
    bases: [],
    skills: [],
    licences: [],
    unused: excludes,
  };
  if (!/\.(?:zip|skill)$/i.test(path)) return nothing;
  assertNoExcludes(excludes);
  const entries = await listZip(readFileSync(path)).catch((error: unknown) => {
    const { code, message } = error as Failure;
    throw new Failure('invalid', code, `${path}: ${message}`);
  });
  const told = await readNotes(entries.find((entry) => entry.path === NOTES_FILE));
  const files = entries
    .filter((entry) => entry.path !== NOTES_FILE && (entry.isLink || !entry.special))
    .map((entry): [string, PackageFile] => [entry.path, entry]);
  return { ...nothing, files, notes: told.notes };
}

export function assertNoExcludes(excludes: string[]): void {
  if (excludes.length === 0) return;
  throw new Failure('usage', 'exclude_with_zip', '--exclude works on a folder, not on a zip.');
}
