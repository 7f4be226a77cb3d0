import ignore from 'ignore';
import type { Node } from 'jsonc-parser';
import { fileNameOf, SKILL_FILE } from '#shared/platform/files/manifest.ts';
import { asPrefix, resolvePath } from './files.ts';
import {
  ADDING_KEYS,
  COMPONENTS,
  USUAL_PLACES,
  type Component,
  type PluginFormat,
} from './formats.ts';
import { listOf, textAt, valuesOf } from './json.ts';
import type { PluginManifest } from './manifest.ts';

/** A file that holds parts of one sort. For a skill it is the SKILL.md. */
export interface PartFile {
  component: Component;
  path: string;
  /** The manifests that load it. There are none if each has replaced its usual place. */
  formats: PluginFormat[];
}

/** What a manifest holds itself, or else a path in it that leads to no file of the plugin. */
export interface InlinePart {
  component: Component;
  manifest: PluginManifest;
  node: Node;
}

/** Each path is sought among all the files, so their number is bounded. */
const MAX_DECLARED = 1000;
const MAX_PATTERN_LENGTH = 200;
const MARKDOWN = /\.(?:md|mdc|markdown)$/i;
/** Which files of a folder are parts. Any file is, if a manifest names it. */
const IN_FOLDER: Partial<Record<Component, RegExp>> = {
  commands: /\.(?:md|mdc|markdown|toml|txt)$/i,
  agents: /\.(?:md|mdc|markdown|toml)$/i,
  rules: MARKDOWN,
  outputStyles: MARKDOWN,
  workflows: /\.[cm]?js$/i,
};

/**
 * Says where a plugin's parts lie, from its paths and manifests alone.
 * `declaredOnly` leaves out the usual places.
 */
export function locateParts(
  paths: string[],
  manifests: PluginManifest[],
  { declaredOnly = false } = {},
) {
  const find = fileFinder(paths);
  const files = new Map<string, PartFile>();
  const inline: InlinePart[] = [];
  function add(component: Component, found: string[], formats: PluginFormat[]): void {
    for (const path of found) {
      const known = files.get(`${component} ${path}`)?.formats ?? [];
      const all = [...new Set([...known, ...formats])];
      files.set(`${component} ${path}`, { component, path, formats: all });
    }
  }

  for (const component of COMPONENTS) {
    const keepers = manifests.filter((manifest) => keepsUsual(manifest, component));
    const usual = USUAL_PLACES[component].flatMap((place) => find(component, place));
    if (!declaredOnly) {
      add(
        component,
        usual,
        keepers.map(({ format }) => format),
      );
    }
    for (const manifest of manifests) {
      for (const node of declarationsOf(manifest, component)) {
        const path = node.type === 'string' ? resolvePath(String(node.value)) : undefined;
        const found = path === undefined ? [] : find(component, path);
        if (found.length > 0) add(component, found, [manifest.format]);
        else inline.push({ component, manifest, node });
        add(
          component,
          sourcesIn(component, node).flatMap((one) => find(component, one)),
          [manifest.format],
        );
      }
    }
  }

  if (declaredOnly) return { files: [...files.values()], inline };

  const everyFormat = manifests.map(({ format }) => format);
  const hasSkills = [...files.values()].some(({ component }) => component === 'skills');
  if (!hasSkills && paths.includes(SKILL_FILE)) add('skills', [SKILL_FILE], everyFormat);
  // Beside other parts, an AGENTS.md is for those who work on the plugin, and no agent loads it.
  if (files.size + inline.length === 0) add('rules', find('rules', 'AGENTS.md'), everyFormat);
  return { files: [...files.values()], inline };
}

function keepsUsual(manifest: PluginManifest, component: Component): boolean {
  const isAdded = ADDING_KEYS[manifest.format]?.includes(component) ?? false;
  return isAdded || valuesOf(manifest.root, component).length === 0;
}

/** Lists what a key declares, each a path or the thing itself, also under `experimental`. */
function declarationsOf({ root }: PluginManifest, component: Component): Node[] {
  return [root, ...valuesOf(root, 'experimental')]
    .flatMap((owner) => valuesOf(owner, component))
    .flatMap(listOf)
    .map((node, index) => (index < MAX_DECLARED ? node : { ...node, type: 'null' as const }));
}

/** Claude Code also takes commands as a table, in which each has its `content` or its `source`. */
function sourcesIn(component: Component, node: Node): string[] {
  const entries = component === 'commands' && node.type === 'object' ? (node.children ?? []) : [];
  return entries.slice(0, MAX_DECLARED).flatMap(({ children: [, entry] = [] }) => {
    const source = textAt(entry, 'source');
    return (source && resolvePath(source)) || [];
  });
}

/** Returns a function that lists the parts at a file, a folder or one of Cursor's patterns. */
function fileFinder(paths: string[]) {
  // macOS and Windows find a file in any letter case.
  const written = new Map(paths.map((path) => [path.toLowerCase(), path]));
  const keys = [...written.keys()];

  function keysAt(component: Component, place: string): string[] {
    if (written.has(place)) return [place];
    const isPattern = place.includes('*');
    const matcher = isPattern ? ignore().add(`/${place.slice(0, MAX_PATTERN_LENGTH)}`) : undefined;
    const prefix = asPrefix(place);
    const inside = keys.filter((key) => matcher?.ignores(key) ?? key.startsWith(prefix));
    if (component === 'skills') return outermostSkills(inside);
    const pattern = IN_FOLDER[component] ?? /\.json$/;
    return inside.filter((key) => pattern.test(key) && fileNameOf(key) !== 'readme.md');
  }
  return (component: Component, place: string) =>
    keysAt(component, place.toLowerCase()).map((key) => written.get(key) ?? key);
}

/** A SKILL.md within a skill is one of that skill's files. */
function outermostSkills(keys: string[]): string[] {
  const main = SKILL_FILE.toLowerCase();
  const mains = new Set(keys.filter((key) => fileNameOf(key) === main));
  const isInner = (key: string) =>
    key
      .split('/')
      .slice(0, -1)
      .some((_, depth, names) => mains.has([...names.slice(0, depth), main].join('/')));
  return [...mains].filter((key) => !isInner(key));
}
