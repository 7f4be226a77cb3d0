import { fileNameOf, SKILL_FILE } from '#shared/platform/files/manifest.ts';
import { LIMITS } from '#shared/platform/limits.ts';
import type { Licence } from '#shared/registry/capabilities/card.ts';
import { INCOMING_JUNK_FILE } from '#shared/registry/files/junk-files.ts';
import { finding, type Finding } from '#shared/registry/findings/finding.ts';
import { findingOf, type Note } from './notes.ts';
import type { ZipEntry } from './zip.ts';

export interface SkillFolder {
  /** The folder's path in the zip, with a final slash. It is empty for the root. */
  prefix: string;
  /** The skill's files, with paths from its own folder. */
  entries: ZipEntry[];
  /** What was left out in or around the skill, and which links were followed. */
  skipped: Finding[];
  /** What changed in the skill, if the package says. */
  message?: string;
  /** The licence that lies above the skill, in the zip or in the repository that was packed. */
  repositoryLicence?: Licence;
}

export interface Layout {
  folders: SkillFolder[];
  /** Ordinary files that belong to no skill. */
  strays: ZipEntry[];
  /** What was left out, outside any skill. */
  skipped: Finding[];
}

/** Finder mirrors the zip's folders under this one, so its files are reported with their skill. */
const FINDER_MIRROR = /^__MACOSX\//;

export function isSkillFile(path: string): boolean {
  return path.toLowerCase() === SKILL_FILE.toLowerCase();
}

/** Sorts entries into skills. A SKILL.md at any depth makes one, and the outermost owns its folder. */
export function findSkillFolders(entries: ZipEntry[]): Layout {
  const isOrdinary = ({ path, special }: ZipEntry) => !special && !INCOMING_JUNK_FILE.test(path);
  const folders = new Map<string, SkillFolder>();
  const prefixes = entries
    .filter((entry) => isOrdinary(entry) && isSkillFile(fileNameOf(entry.path)))
    .map(({ path }) => path.slice(0, -SKILL_FILE.length));
  for (const prefix of prefixes) folders.set(prefix, { prefix, entries: [], skipped: [] });

  const outside: SkillFolder = { prefix: '', entries: [], skipped: [] };
  const reported = new Map<SkillFolder, Set<string>>();
  for (const entry of entries) {
    const owner = outermost(folders, entry.path.replace(FINDER_MIRROR, '')) ?? outside;
    const path = FINDER_MIRROR.test(entry.path)
      ? entry.path
      : entry.path.slice(owner.prefix.length);
    if (isOrdinary(entry)) {
      owner.entries.push({ ...entry, path });
      continue;
    }
    const skipped = describeSkipped(path);
    const seen = reported.get(owner) ?? new Set();
    if (!seen.has(skipped.message)) owner.skipped.push(skipped);
    reported.set(owner, seen.add(skipped.message));
  }

  const [stray] = outside.entries;
  const strays =
    stray && finding('skipped.outside', {}, { count: outside.entries.length, path: stray.path });
  return {
    folders: [...folders.values()].filter((folder) => folder.entries.length > 0),
    strays: outside.entries,
    skipped: strays ? [...outside.skipped, strays] : outside.skipped,
  };
}

/** Gives each note, as a finding, to the skills that it concerns, or else to the package. */
export function addNotes(layout: Layout, notes: Note[]): Layout {
  const folders = new Map(layout.folders.map((folder) => [folder.prefix, folder]));
  const plugins = new Map<string, Finding[]>();
  for (const note of notes) {
    if (note.plugin !== undefined) {
      const parts = plugins.get(note.plugin) ?? [];
      if (parts.length < LIMITS.findingsPerCode) {
        plugins.set(note.plugin, [...parts, findingOf(note)]);
      }
      continue;
    }
    const owner = outermost(folders, `${note.path}/`);
    const path = note.path.slice(owner?.prefix.length) || note.path;
    (owner ?? layout).skipped.push(findingOf({ ...note, path }));
  }
  for (const [plugin, parts] of plugins) {
    for (const { prefix, skipped } of layout.folders) {
      if (prefix.startsWith(plugin)) skipped.push(...parts);
    }
  }
  return layout;
}

/** Finds the outermost of the given folders that lies above a path. */
export function outermost<Folder>(folders: Map<string, Folder>, path: string): Folder | undefined {
  let end = 0;
  do {
    const folder = folders.get(path.slice(0, end));
    if (folder !== undefined) return folder;
    end = path.indexOf('/', end) + 1;
    // A name of 64 KB could otherwise make this quadratic.
  } while (end > 0 && end <= LIMITS.pathBytes);
  return undefined;
}

/** A junk folder is reported once, by its own path. */
function describeSkipped(fullPath: string): Finding {
  const litter = INCOMING_JUNK_FILE.exec(fullPath);
  const path = litter ? fullPath.slice(0, litter.index + litter[0].length) : fullPath;
  return finding(litter ? 'skipped.litter' : 'skipped.link', { path }, { path });
}
