import { readFileSync, statSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import {
  diskTree,
  filesIn,
  findRepository,
  openBoundary,
  prefixIn,
} from '#core/registry/packages/disk-tree.ts';
import { noteOf } from '#core/registry/packages/notes.ts';
import { findRepositoryLicences } from '#core/registry/packages/repository-licence.ts';
import type { SourceFile } from '#core/registry/packages/source-file.ts';
import { INCOMING_JUNK_FILE } from '#shared/registry/files/junk-files.ts';
import { pickRules, pluginFromRules, rulesNameOf } from '#shared/registry/plugins/from-rules.ts';
import { readExcludes } from './exclude.ts';
import type { Installs } from './installs.ts';
import type { LocalPlugin } from './plugins.ts';

/**
 * Makes one plugin of the rules at these places, which are folders or files. What other plugins
 * installed there is left out.
 */
export async function selectRules(
  places: string[],
  patterns: string[],
  { name, installs }: { name?: string; installs: Installs },
): Promise<LocalPlugin[]> {
  const rules = pickRules(places.flatMap((place) => filesAt(place, patterns)))
    .filter(({ source }) => !installs.isPluginPart(source))
    .map((file) => {
      const text = readFileSync(file.source, 'utf8');
      const own = installs.withoutParts(text);
      return { ...file, own: own === text ? undefined : own };
    })
    .filter(({ own }) => own?.trim() !== '');
  const [first = ''] = places;
  const plugin = pluginFromRules(rules, name ?? rulesNameOf(projectNameOf(first)));
  if (!plugin) return [];
  for (const [path, { own }] of plugin.files) if (own) plugin.written.set(path, own);
  const folder = statSync(first).isDirectory() ? first : dirname(first);
  const licence = await licenceOf(folder, installs.homeFolder);
  return [{ ...plugin, folder, licence, notes: plugin.findings.map((one) => noteOf(one)) }];
}

function filesAt(place: string, patterns: string[]) {
  const isFolder = statSync(place).isDirectory();
  const folder = isFolder ? place : dirname(place);
  const { excludes } = readExcludes(patterns, folder, folder);
  const inside: SourceFile[] = isFolder
    ? filesIn(place)
    : [{ path: '', size: statSync(place).size }];
  return inside
    .filter(
      ({ path, link, obstacle }) =>
        link === undefined && !obstacle && !INCOMING_JUNK_FILE.test(path),
    )
    .filter(({ path }) => !excludes(path || basename(place)))
    .map((file) => ({
      ...file,
      path: [basename(place), file.path].filter(Boolean).join('/'),
      source: join(place, file.path),
    }));
}

/** The rules are taken out of their folder, so a licence in it lies above them too. */
async function licenceOf(folder: string, homeFolder: string) {
  const repository = findRepository(folder, homeFolder);
  if (!repository) return undefined;
  const boundary = openBoundary(repository, true);
  const prefix = prefixIn(boundary, folder);
  const own = filesIn(folder).map((file) => ({ ...file, path: prefix + file.path }));
  const [tree, below] = [diskTree(boundary, { prefix, own }, () => false), `${prefix}rules/`];
  return (await findRepositoryLicences(tree, [below])).get(below);
}

/** `shop/.cursor/rules` and `shop/AGENTS.md` both belong to `shop`. */
function projectNameOf(place: string): string {
  const name = basename(place);
  const isWithin = /^(?:\..*|rules|instructions)$/.test(name) || !statSync(place).isDirectory();
  return isWithin && dirname(place) !== place ? projectNameOf(dirname(place)) : name;
}
