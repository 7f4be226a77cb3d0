import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import {
  diskTree,
  filesIn,
  findRepository,
  openBoundary,
  prefixIn,
} from '#core/registry/packages/disk-tree.ts';
import type { Placed } from '#core/registry/packages/links.ts';
import { noteOf, NOTES_FILE, type Note } from '#core/registry/packages/notes.ts';
import { findRepositoryLicences } from '#core/registry/packages/repository-licence.ts';
import { noteObstacle, type SourceFile } from '#core/registry/packages/source-file.ts';
import { findLinkedUnits } from '#core/registry/packages/units.ts';
import type { Licence } from '#shared/registry/capabilities/card.ts';
import { INCOMING_JUNK_FILE } from '#shared/registry/files/junk-files.ts';
import { asPrefix } from '#shared/registry/plugins/files.ts';
import { MARKETPLACE_PATHS } from '#shared/registry/plugins/formats.ts';
import type { Unit } from '#shared/registry/plugins/unit-types.ts';
import { PROJECT_FILE } from '../../identity/connection/project.ts';
import { readExcludes } from './exclude.ts';
import { assertMerged } from './select.ts';

/** A plugin that was gathered on disk. Each file's `source` is its whole path. */
export interface LocalPlugin extends Pick<Unit<Placed<SourceFile>>, 'files' | 'written'> {
  folder: string;
  /** Their paths start at the plugin. */
  notes: Note[];
  /** The licence that lies above it in its repository. */
  licence?: Licence;
}

/**
 * Gathers the plugins in a folder. They are looked for from the nearest marketplace above it, whose
 * entries may define them, and whose repository may hold their parts.
 */
export async function selectPlugins(folder: string, patterns: string[], homeFolder: string) {
  const repository = findRepository(folder, homeFolder);
  const boundary = openBoundary(repository ?? folder, repository !== undefined);
  const { top } = boundary;
  const base = marketplaceAbove(folder, top) ?? folder;
  const [prefix, wanted] = [prefixIn(boundary, base), prefixIn(boundary, folder)];
  const listed = (at: string) =>
    filesIn(at).map((file) => ({ ...file, path: prefixIn(boundary, at) + file.path }));
  // The folder was asked for by name, and may be one that git ignores.
  const own =
    base === folder
      ? listed(folder)
      : [...listed(base).filter(({ path }) => !path.startsWith(wanted)), ...listed(folder)];

  const { excludes, unused } = readExcludes(patterns, folder, top);
  const ours = [PROJECT_FILE, NOTES_FILE].map((name) => wanted + name);
  const isHidden = (path: string) =>
    INCOMING_JUNK_FILE.test(path) || ours.includes(path) || excludes(path);
  const tree = diskTree(boundary, { prefix, own }, isHidden);
  const found = await findLinkedUnits(
    tree,
    own.filter(({ path }) => !isHidden(path)),
    {
      plugins: true,
      isKept: ({ path, obstacle }) => !isHidden(path) && (!obstacle || obstacle === 'unmerged'),
    },
  );

  const met = [...found.notes, ...found.files.flatMap(noteObstacle)];
  const units = found.units.filter(
    ({ kind, path }) => kind === 'plugin' && asPrefix(path).startsWith(wanted),
  );
  const licences = await findRepositoryLicences(
    diskTree(boundary, { prefix, own }, () => false),
    units.map(({ path }) => asPrefix(path)),
  );
  return {
    plugins: units.map((unit): LocalPlugin => ({
      ...onDisk(unit, top, met),
      licence: licences.get(asPrefix(unit.path)),
    })),
    notes: base === folder ? found.findings.map((one) => noteOf(one)) : [],
    unused: unused(),
  };
}

function marketplaceAbove(folder: string, top: string): string | undefined {
  if (MARKETPLACE_PATHS.some((path) => existsSync(join(folder, path)))) return folder;
  return folder === top ? undefined : marketplaceAbove(dirname(folder), top);
}

function onDisk(unit: Unit<Placed<SourceFile>>, top: string, met: Note[]): LocalPlugin {
  const prefix = asPrefix(unit.path);
  assertMerged([...unit.files.values()], prefix);
  const tops = new Set([...unit.files.keys()].map((path) => path.split('/', 2).join('/')));
  // Plugins that share a folder each have only some of it.
  const isShared = unit.findings.some(({ reason }) => reason === 'manifest') && prefix === '';
  const notes = met
    .filter(({ path }) => path.startsWith(prefix))
    .map((note) => ({ ...note, path: note.path.slice(prefix.length) }))
    .filter(({ path }) => !isShared || tops.has(path.split('/', 2).join('/')));
  return {
    folder: join(top, unit.path),
    files: new Map(
      [...unit.files].map(([path, file]) => [path, { ...file, source: join(top, file.source) }]),
    ),
    written: unit.written,
    notes: [...unit.findings.map((one) => noteOf(one)), ...notes],
  };
}
