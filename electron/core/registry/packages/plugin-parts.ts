import { KB, LIMITS } from '#shared/platform/limits.ts';
import { parentsOf } from '#shared/registry/files/portable-paths.ts';
import {
  isPluginIndex,
  MANIFEST_PATHS,
  MARKETPLACE_PATHS,
} from '#shared/registry/plugins/formats.ts';
import type { ReadFile } from '#shared/registry/plugins/tree.ts';
import type { FileTree, TreeFile } from './file-tree.ts';
import type { Note } from './notes.ts';

/** With no manifest, these files show a plugin. A project may have an `.mcp.json` of its own. */
const PLUGINS_OWN = ['hooks/hooks.json', '.lsp.json'];
const CONFIGURATION = [...PLUGINS_OWN, '.mcp.json'];
/** Any project may have these folders, so they count only beside a manifest. */
const USUAL_PARTS = ['commands', 'agents', 'hooks.json', 'mcp.json'];
/** In a manifest, each of these keys gives the paths of parts, or holds the parts itself. */
const MANIFEST_KEYS = ['commands', 'agents', 'hooks', 'mcpServers', 'lspServers'];

const MAX_MANIFEST_BYTES = 256 * KB;
/** How many folders above a skill its plugin may be. */
const MAX_HEIGHT = 6;
/** A folder with more files than this is named in place of its files. */
const MAX_NAMED = 5;

/** Says what a push of these files would gain from taking their plugins whole. */
export async function noteBeyondSkills<File extends TreeFile>(
  files: File[],
  read: ReadFile<File>,
): Promise<Note[]> {
  if (!files.some(({ path }) => isPluginIndex(path))) return [];
  // The command line starts sooner without the readers of plugins.
  const { describeBeyondSkills } = await import('#shared/registry/plugins/left-out.ts');
  const target = await describeBeyondSkills(files, read);
  return target ? [{ kind: 'skipped.plugin-parts', path: '', target }] : [];
}

/**
 * Finds the commands, agents, hooks and servers of the plugins around the skills with these
 * prefixes.
 */
export async function findPluginParts<File extends TreeFile>(
  tree: FileTree<File>,
  skills: string[],
): Promise<Note[]> {
  const above = (prefix: string) =>
    ['', ...parentsOf(prefix).map((folder) => `${folder}/`)].slice(-MAX_HEIGHT - 1, -1);
  const notes: Note[] = [];
  const withSkills = new Set(
    skills.flatMap((skill) => above(skill).filter((one) => skill.startsWith(`${one}skills/`))),
  );
  const has = (folder: string, paths: string[]) => paths.some((path) => tree.at(folder + path));
  const isPlugin = (folder: string) =>
    has(folder, MANIFEST_PATHS) ||
    (withSkills.has(folder) &&
      (has(folder, PLUGINS_OWN) || above(folder).some((one) => has(one, MARKETPLACE_PATHS))));
  for (const plugin of [...new Set(skills.flatMap(above))].filter(isPlugin)) {
    const parts = [...new Set(await partsOf(tree, plugin))].slice(0, LIMITS.findingsPerCode);
    for (const path of parts) notes.push({ kind: 'portability.left-behind', path, plugin });
  }
  return notes;
}

async function partsOf<File extends TreeFile>(tree: FileTree<File>, plugin: string) {
  function filesAt(given: string): string[] {
    const path = plugin + given.replace(/^\.\/|\/$/g, '');
    if (tree.at(path)) return [path];
    const files = tree.under(path);
    return files.length > MAX_NAMED ? [`${path}/`] : files.map((file) => file.path);
  }

  const manifests = MANIFEST_PATHS.flatMap((path) => tree.at(plugin + path) ?? []);
  const parts = [...CONFIGURATION, ...(manifests.length > 0 ? USUAL_PARTS : [])].flatMap(filesAt);
  for (const manifest of manifests) {
    const fields = await readManifest(tree, manifest);
    for (const key of MANIFEST_KEYS) {
      for (const value of [fields[key]].flat().slice(0, LIMITS.findingsPerCode)) {
        if (typeof value === 'string') parts.push(...filesAt(value));
        else if (value && Object.keys(value).length > 0) parts.push(`${manifest.path} (${key})`);
      }
    }
  }
  return parts;
}

/** Reads a plugin's manifest. One that no agent could read either counts as empty. */
async function readManifest<File extends TreeFile>(tree: FileTree<File>, file: File) {
  if (file.link !== undefined || file.size === 0 || file.size > MAX_MANIFEST_BYTES) return {};
  const text = new TextDecoder().decode(await tree.read(file));
  try {
    return { ...(JSON.parse(text) as Record<string, unknown>) };
  } catch {
    return {};
  }
}
