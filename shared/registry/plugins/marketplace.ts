import { asPrefix, resolvePath } from './files.ts';
import { listOf, objectOf, textAt, valuesOf, type JsonFile, type JsonObject } from './json.ts';

/** One plugin that a marketplace lists. */
export interface MarketplaceEntry {
  name: string;
  /** The marketplace's own path, and the prefix of the folder that its paths start from. */
  marketplace: string;
  base: string;
  /** The prefix of the plugin's folder. It is undefined if the plugin is not in this repository. */
  prefix: string | undefined;
  /** Where the plugin is, in words that can be shown, and for a repository pasted as a source. */
  source: string;
  fields: JsonObject;
}

/** Reads the entries of a marketplace of Claude Code, Codex, Cursor or Copilot. */
export function readMarketplace({ path, root }: JsonFile, base: string): MarketplaceEntry[] {
  const pluginRoot = textAt(valuesOf(root, 'metadata').at(-1), 'pluginRoot');
  return valuesOf(root, 'plugins')
    .flatMap(listOf)
    .flatMap((node) => {
      const [name, fields] = [textAt(node, 'name')?.trim(), objectOf(node)];
      if (!name) return [];
      const local = localPathOf(fields.source);
      // A name with no slash stands under `pluginRoot`.
      const isBare = pluginRoot !== undefined && local !== undefined && /^[^./][^/]*$/.test(local);
      const folder = local && resolvePath(isBare ? `${pluginRoot}/${local}` : local, base);
      const prefix = folder === undefined ? undefined : asPrefix(folder);
      return { name, marketplace: path, base, prefix, source: describe(fields.source), fields };
    });
}

function textsOf(source: unknown): Partial<Record<string, string>> {
  const entries = Object.entries(source ?? {}).filter(([, value]) => typeof value === 'string');
  return Object.fromEntries(entries);
}

/** Codex writes a folder of the same repository as an object, with `path` or a relative `url`. */
function localPathOf(source: unknown): string | undefined {
  if (typeof source === 'string') return source || '.';
  const { source: type, path, url, repo } = textsOf(source);
  if (url?.startsWith('.')) return [url, path].filter(Boolean).join('/');
  return type === 'local' || !(type ?? url ?? repo) ? path : undefined;
}

function describe(source: unknown): string {
  if (typeof source === 'string') return source;
  const { source: type = '', url, repo, package: name, command, path } = textsOf(source);
  const place = url ?? repo ?? [type, name ?? command].filter(Boolean).join(': ');
  // An address may have a password in it.
  return [place.replace(/(?<=:\/\/)[^/@]*@/, ''), path && `(${path})`].filter(Boolean).join(' ');
}
