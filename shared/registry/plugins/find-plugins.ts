import { fileNameOf, SKILL_FILE } from '#shared/platform/files/manifest.ts';
import { LIMITS } from '#shared/platform/limits.ts';
import { failure } from '../errors.ts';
import { parentsOf } from '../files/portable-paths.ts';
import { finding, type Finding } from '../findings/finding.ts';
import {
  addFromEntry,
  addFromRepository,
  componentsOf,
  filesOfFolder,
  pickFromShared,
  survey,
  trimIfTooLarge,
  writeManifestFrom,
} from './assemble.ts';
import { folderAbove, MANIFEST_PATHS, MARKETPLACE_PATHS, ROOT_MANIFEST } from './formats.ts';
import { parseJson } from './json.ts';
import { fieldOf, isAgentPlugin, registryNameOf } from './manifest.ts';
import { readMarketplace, type MarketplaceEntry } from './marketplace.ts';
import type { ListedFile, Tree } from './tree.ts';
import type { Assembly } from './unit-types.ts';

export interface FoundPlugin<File> extends Assembly<File> {
  name: string;
  /** The prefix of its folder, which other plugins may share. */
  prefix: string;
}

/** A plugin that a marketplace lists, and that lies in another repository or a package. */
export interface RemotePlugin {
  name: string;
  source: string;
}

/** Finds the plugins that marketplaces list, and those that only have a manifest. */
export async function findPlugins<File extends ListedFile>(tree: Tree<File>) {
  const { entries, findings } = await readMarketplaces(tree);
  const remote: RemotePlugin[] = [];
  const listed = new Map<string, MarketplaceEntry[]>();
  for (const entry of entries) {
    const { name, source, prefix, marketplace: path } = entry;
    if (prefix !== undefined && tree.under(prefix).length > 0) {
      listed.set(prefix, [...(listed.get(prefix) ?? []), entry]);
    } else if (prefix === undefined && !source.startsWith('.')) remote.push({ name, source });
    else findings.push(finding('skipped.plugin-missing', { path }, { name, target: source }));
  }

  const unlisted = await findUnlisted(tree, new Set(listed.keys()));
  const all: FoundPlugin<File>[] = [];
  const room = fileCounter();
  for (const prefix of [...listed.keys(), ...unlisted].sort()) {
    for await (const plugin of assemble(tree, prefix, listed.get(prefix) ?? [])) {
      all.push(room(plugin));
    }
  }
  // A repository may keep a second copy of a plugin. Agents get the one that its marketplace lists.
  const listedNames = new Set(all.flatMap(({ prefix, name }) => (listed.has(prefix) ? name : [])));
  const copies = all.filter(({ prefix, name }) => !listed.has(prefix) && listedNames.has(name));
  for (const { prefix, name } of copies) {
    findings.push(finding('skipped.plugin-unlisted', {}, { name, target: `./${prefix}` }));
  }
  const plugins = all.filter((plugin) => !copies.includes(plugin));
  for (const plugin of plugins) {
    await leaveOutInner(tree, plugin, plugins);
    await trimIfTooLarge(tree, plugin.prefix, plugin);
  }
  return { plugins, remote, findings: [...findings, ...remote.map(findingOfRemote)] };
}

function findingOfRemote({ name, source }: RemotePlugin): Finding {
  return finding('skipped.plugin-remote', {}, { name, target: source });
}

/** Plugins may share files, so a small marketplace could otherwise multiply a large folder. */
function fileCounter() {
  let count = 0;
  const limit = 10 * LIMITS.zipEntries;
  return <Plugin extends Assembly<unknown>>(plugin: Plugin): Plugin => {
    count += plugin.files.size;
    if (count > limit) throw failure('package_too_many_entries', { count, limit });
    return plugin;
  };
}

/** Lists the prefixes of the folders above a prefix, from the top down. */
function prefixesAbove(prefix: string): string[] {
  return prefix === '' ? [] : ['', ...parentsOf(prefix.slice(0, -1)).map((one) => `${one}/`)];
}

function isInSkill(tree: Tree<ListedFile>, prefix: string): boolean {
  return prefixesAbove(prefix).some((above) => tree.at(above + SKILL_FILE));
}

function foldersWith(tree: Tree<ListedFile>, places: string[]): string[] {
  const short = tree.files.filter(({ path }) => path.length <= LIMITS.pathBytes);
  const prefixes = new Set(short.flatMap(({ path }) => folderAbove(path, places) ?? []));
  return [...prefixes].sort().filter((prefix) => !isInSkill(tree, prefix));
}

/** A marketplace below another, or within a skill, is an example or a test's. */
async function readMarketplaces(tree: Tree<ListedFile>) {
  const bases = new Set(foldersWith(tree, MARKETPLACE_PATHS));
  const [entries, findings] = [new Map<string, MarketplaceEntry>(), new Array<Finding>()];
  for (const base of bases) {
    if (prefixesAbove(base).some((above) => bases.has(above))) continue;
    for (const path of MARKETPLACE_PATHS.map((place) => base + place)) {
      if (!tree.at(path)) continue;
      const file = parseJson(path, await tree.text(path));
      const { faultLine: line } = file;
      if (line) findings.push(finding('skipped.marketplace', { path, line }, { path }));
      for (const entry of readMarketplace(file, base)) {
        if (!entries.has(base + entry.name)) entries.set(base + entry.name, entry);
      }
    }
  }
  return { entries: [...entries.values()], findings };
}

/**
 * Finds the folders with a manifest that no marketplace lists. One within another plugin is among
 * that plugin's files, and one with no parts of its own around others only stands for them.
 */
async function findUnlisted(tree: Tree<ListedFile>, listed: Set<string>): Promise<string[]> {
  const candidates = foldersWith(tree, MANIFEST_PATHS);
  const surrounding = new Set([...candidates, ...listed].flatMap(prefixesAbove));
  const [taken, found] = [new Set(listed), new Array<string>()];
  for (const prefix of candidates) {
    if ([...prefixesAbove(prefix), prefix].some((one) => taken.has(one))) continue;
    const { manifests, files, inline } = await survey(tree, filesOfFolder(tree, prefix));
    const hasParts = inline.length > 0 || files.some(({ path }) => path !== 'AGENTS.md');
    // Many other programs have a plugin.json.
    const isForAgents = manifests.some((one) => one.path !== ROOT_MANIFEST || isAgentPlugin(one));
    if (!hasParts && (!isForAgents || surrounding.has(prefix))) continue;
    taken.add(prefix);
    found.push(prefix);
  }
  return found;
}

/** Gathers the plugin in a folder, or each of those that share it. */
async function* assemble<File extends ListedFile>(
  tree: Tree<File>,
  prefix: string,
  entries: MarketplaceEntry[],
): AsyncGenerator<FoundPlugin<File>> {
  async function named(plugin: Assembly<File>) {
    const name = fieldOf((await survey(tree, plugin)).manifests.slice(0, 1), 'name')?.text;
    return { ...plugin, prefix, name: registryNameOf(name ?? fileNameOf(prefix.slice(0, -1))) };
  }
  const hasManifest = MANIFEST_PATHS.some((path) => tree.at(prefix + path));
  // At the top of a marketplace, an entry that lists its parts has only those.
  const isPicked = (entry: MarketplaceEntry) =>
    componentsOf(entry).length > 0 &&
    (entries.length > 1 || (prefix === entry.base && !hasManifest));
  for (const entry of entries.filter(isPicked)) {
    yield named(await pickFromShared(tree, entry, prefix));
  }

  const rest = entries.filter((entry) => !isPicked(entry));
  // Several names for a folder with one manifest are one plugin.
  const wholes = hasManifest ? rest.slice(0, 1) : rest;
  for (const entry of entries.length === 0 ? [undefined] : wholes) {
    const plugin = filesOfFolder(tree, prefix);
    if (entry && hasManifest) await addFromEntry(tree, entry, plugin);
    else if (entry) writeManifestFrom(entry, plugin);
    const base = entry?.base ?? prefixesAbove(prefix).at(-2) ?? '';
    if (base !== prefix) await addFromRepository(tree, base, (await named(plugin)).name, plugin);
    yield named(plugin);
  }
}

/** A plugin within another's folder is an item of its own, unless the outer one loads parts from it. */
async function leaveOutInner<File extends ListedFile>(
  tree: Tree<File>,
  outer: FoundPlugin<File>,
  plugins: FoundPlugin<File>[],
): Promise<void> {
  const inner = plugins
    .filter(({ prefix }) => prefix !== outer.prefix && prefix.startsWith(outer.prefix))
    .map(({ prefix }) => prefix.slice(outer.prefix.length));
  if (inner.length === 0) return;
  const { files: parts } = await survey(tree, outer);
  for (const prefix of inner.filter((one) => !parts.some(({ path }) => path.startsWith(one)))) {
    for (const { path } of tree.under(outer.prefix + prefix)) {
      outer.files.delete(path.slice(outer.prefix.length));
    }
  }
}
