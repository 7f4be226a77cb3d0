import { applyEdits, modify } from 'jsonc-parser';
import { fileNameOf } from '#shared/platform/files/manifest.ts';
import { checkSize } from '../files/size.ts';
import { finding } from '../findings/finding.ts';
import { asPrefix, resolvePath } from './files.ts';
import { CLAUDE_MANIFEST, COMPONENTS, MANIFEST_PATHS, type Component } from './formats.ts';
import { objectOf, valuesOf, type JsonObject } from './json.ts';
import { locateParts } from './locations.ts';
import { readManifests, writeManifest } from './manifest.ts';
import type { MarketplaceEntry } from './marketplace.ts';
import type { ListedFile, Tree } from './tree.ts';
import type { Assembly } from './unit-types.ts';

/** What a marketplace's entry says of the listing, and not of the plugin. */
const LISTING_KEYS = ['source', 'strict', 'category', 'tags', 'policy', 'relevance'];
const LICENCE_FILE = /^(?:(?:un)?licen[cs]e|copying|notice)(?:[-_.][\w.-]*)?$/i;
/** Finds the files that a hook or a server names, such as `${CLAUDE_PLUGIN_ROOT}/scripts/lint.sh`. */
const NAMED_FOLDER = /PLUGIN_ROOT\}?\\?"?\/([\w.-]+)/g;

export function filesOfFolder<File extends ListedFile>(
  tree: Tree<File>,
  prefix: string,
): Assembly<File> {
  const files = new Map(tree.under(prefix).map((file) => [file.path.slice(prefix.length), file]));
  return { files, written: new Map(), findings: [] };
}

/** Reads the manifests of a plugin that is being gathered, and says where its parts lie. */
export async function survey<File extends ListedFile>(tree: Tree<File>, plugin: Assembly<File>) {
  const texts = new Map<string, string | undefined>(plugin.written);
  for (const path of MANIFEST_PATHS) {
    const file = plugin.files.get(path);
    if (file && !texts.has(path)) texts.set(path, await tree.text(file.path));
  }
  const paths = [...new Set([...plugin.files.keys(), ...texts.keys()])];
  const manifests = readManifests({ paths: [...texts.keys()], read: (path) => texts.get(path) });
  return { manifests, paths, ...locateParts(paths, manifests) };
}

/** The keys with which an entry declares parts. */
export function componentsOf({ fields }: MarketplaceEntry): Component[] {
  return COMPONENTS.filter((component) => fields[component] !== undefined);
}

/** Makes a marketplace's entry the plugin's manifest, since the marketplace does not travel with it. */
export function writeManifestFrom(entry: MarketplaceEntry, plugin: Assembly<unknown>): void {
  const fields = Object.entries(entry.fields).filter(([key]) => !LISTING_KEYS.includes(key));
  plugin.written.set(CLAUDE_MANIFEST, writeManifest(Object.fromEntries(fields)));
  const values = { target: entry.marketplace };
  plugin.findings.push(finding('repaired.manifest', { path: CLAUDE_MANIFEST }, values));
}

/** Gathers one of several plugins that share a folder. It gets only the parts that its entry lists. */
export async function pickFromShared<File extends ListedFile>(
  tree: Tree<File>,
  entry: MarketplaceEntry,
  prefix: string,
): Promise<Assembly<File>> {
  const plugin: Assembly<File> = { files: new Map(), written: new Map(), findings: [] };
  writeManifestFrom(entry, plugin);
  await takeParts(tree, prefix, plugin, { declaredOnly: true });
  for (const path of MANIFEST_PATHS) plugin.files.delete(path);
  return plugin;
}

/**
 * A product's repository may be a plugin too, with a manifest at its top. If that is past the limits,
 * the plugin is its parts alone.
 */
export async function trimIfTooLarge<File extends ListedFile>(
  tree: Tree<File>,
  prefix: string,
  plugin: Assembly<File>,
): Promise<void> {
  if (checkSize([...plugin.files.values()], 'plugin').length === 0) return;
  const before = plugin.files;
  plugin.files = new Map(
    [...before].filter(([path]) => MANIFEST_PATHS.includes(path) || path.startsWith('bin/')),
  );
  await takeParts(tree, prefix, plugin, { declaredOnly: false });
  if (plugin.files.size < before.size) plugin.findings.push(finding('skipped.plugin-rest', {}));
}

/** Adds a plugin's parts from a folder, with what their hooks and servers name, and the licence. */
async function takeParts<File extends ListedFile>(
  tree: Tree<File>,
  prefix: string,
  plugin: Assembly<File>,
  options: { declaredOnly: boolean },
): Promise<void> {
  const paths = [...filesOfFolder(tree, prefix).files.keys()];
  const { manifests } = await survey(tree, plugin);
  const texts = manifests.map(({ text }) => text);
  for (const { component, path } of locateParts(paths, manifests, options).files) {
    const place = component === 'skills' ? path.slice(0, -fileNameOf(path).length) : path;
    take(tree, prefix + place, prefix, plugin);
    texts.push((await tree.text(prefix + path)) ?? '');
  }
  const named = texts.flatMap((text) =>
    Array.from(text.matchAll(NAMED_FOLDER), ([, name]) => name),
  );
  for (const name of new Set([...named, ...paths.filter((path) => LICENCE_FILE.test(path))])) {
    // The skills of other plugins may be in `skills` too.
    if (name && name !== 'skills') take(tree, prefix + name, prefix, plugin);
  }
}

/** Adds the file or folder at `place` to a plugin, under its path from `base`. */
function take<File extends ListedFile>(
  tree: Tree<File>,
  place: string,
  base: string,
  { files }: Assembly<File>,
): void {
  const found = tree.at(place) ?? tree.under(asPrefix(place.replace(/\/$/, '')));
  for (const file of [found].flat() as File[]) files.set(file.path.slice(base.length), file);
}

/**
 * A marketplace's entry may add parts to those of the plugin's own manifest. The manifest is changed
 * only if that brings something which it would not load already.
 */
export async function addFromEntry<File extends ListedFile>(
  tree: Tree<File>,
  entry: MarketplaceEntry,
  plugin: Assembly<File>,
): Promise<void> {
  if (componentsOf(entry).length === 0) return;
  const own = await survey(tree, plugin);
  const [main] = own.manifests;
  if (!main || main.faultLine !== undefined) return;
  const listed = readManifests({
    paths: [CLAUDE_MANIFEST],
    read: () => JSON.stringify(entry.fields),
  });
  const added = locateParts(own.paths, listed, { declaredOnly: true });
  const loaded = new Set(own.files.flatMap((file) => (file.formats.length > 0 ? file.path : [])));
  const fields = objectOf(main.root);
  const isStated = (key: string) =>
    JSON.stringify(fields[key]) === JSON.stringify(entry.fields[key]);
  const lacking = [
    ...added.files.filter(({ path }) => !loaded.has(path)),
    ...added.inline.filter(({ component, node }) => node.type === 'object' && !isStated(component)),
  ];
  if (lacking.length === 0) return;

  let { text } = main;
  for (const key of new Set(lacking.map(({ component }) => component))) {
    const value = joinDeclarations(fields[key], entry.fields[key]);
    const formattingOptions = { insertSpaces: true, tabSize: 2 };
    text = applyEdits(text, modify(text, [key], value, { formattingOptions }));
  }
  plugin.written.set(main.path, text);
  const values = { target: entry.marketplace };
  plugin.findings.push(finding('repaired.manifest-parts', { path: main.path }, values));
}

function joinDeclarations(own: unknown, added: unknown): unknown {
  return own === undefined ? added : [...new Set([own, added].flat())];
}

/**
 * A repository may keep each agent and skill once, at its top, and copy them into its plugins when
 * it publishes. Its manifests then list them under `extensions`. This does the same copying.
 */
export async function addFromRepository<File extends ListedFile>(
  tree: Tree<File>,
  base: string,
  name: string,
  plugin: Assembly<File>,
): Promise<void> {
  const { manifests, inline } = await survey(tree, plugin);
  const namespaces = manifests
    .flatMap(({ root }) => valuesOf(root, 'extensions'))
    .flatMap((node) => Object.values(objectOf(node))) as (JsonObject | null)[];
  const listed = namespaces.flatMap((fields) =>
    [...COMPONENTS, 'extensions'].flatMap((key) => fields?.[key] ?? []),
  );
  const missing = inline.map(({ node }): unknown => node.value);
  const namesake = tree.at(`${base}extensions/${name}/extension.mjs`) && `extensions/${name}`;

  const before = plugin.files.size;
  for (const written of new Set([...listed, ...missing, namesake])) {
    const path = typeof written === 'string' ? resolvePath(written) : undefined;
    // A usual folder such as `skills` would bring what belongs to every other plugin.
    if (!path?.includes('/') || holds(plugin, path)) continue;
    const agent = tree.at(base + path.replace(/\.md$/, '.agent.md'));
    if (agent && !tree.at(base + path)) plugin.files.set(path, agent);
    else take(tree, base + path, base, plugin);
  }
  if (plugin.files.size > before) plugin.findings.push(finding('repaired.gathered', {}));
}

function holds({ files }: Assembly<unknown>, path: string): boolean {
  return files.has(path) || [...files.keys()].some((one) => one.startsWith(`${path}/`));
}
