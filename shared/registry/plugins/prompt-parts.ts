import type { Node } from 'jsonc-parser';
import { parse as parseToml, TomlError } from 'smol-toml';
import { isSeq } from 'yaml';
import { extensionOf, fileNameOf } from '#shared/platform/files/manifest.ts';
import { nodeOf, readFrontmatter, textOf } from '../skill-md/frontmatter.ts';
import { repairSkillMd } from '../skill-md/repair.ts';
import { placeOf, textAt } from './json.ts';
import type { PartFile } from './locations.ts';
import type { PluginManifest } from './manifest.ts';
import type { PromptPart, SkillPart } from './part-types.ts';

/** Copilot puts a part's type before the extension. */
const SUFFIX = /(?:\.(?:agent|prompt|instructions))?\.\w+$/i;
/** Claude Code, Cursor and Copilot each have a key of their own for the files that a rule is for. */
const GLOB_KEYS = ['paths', 'globs', 'applyTo'];

/** A skill that has no name goes by its folder's, or else by its plugin's. */
export function readSkillPart(
  { path, formats }: PartFile,
  text: string,
  plugin: string,
): SkillPart {
  const folder = path.slice(0, Math.max(0, path.lastIndexOf('/')));
  const field = fieldReader(path, text);
  const name = field('name')[0] ?? (fileNameOf(folder) || plugin);
  return { type: 'skill', name, description: field('description')[0] ?? '', path, folder, formats };
}

export function readPromptPart(
  type: PromptPart['type'],
  { path, formats }: PartFile,
  text: string,
): PromptPart {
  const field = fieldReader(path, text);
  // A command is called by its file's name, whatever it says inside.
  const [stated] = type === 'subagent' ? field('name') : [];
  const name = stated ?? fileNameOf(path).replace(SUFFIX, '');
  const globs = type === 'rule' ? GLOB_KEYS.flatMap(field).flatMap(splitGlobs) : [];
  return { type, name, description: field('description')[0] ?? '', globs, path, formats };
}

/** Reads the commands whose text stands in a manifest. */
export function readInlineCommands(manifest: PluginManifest, table: Node): PromptPart[] {
  const entries = table.type === 'object' ? (table.children ?? []) : [];
  return entries.flatMap(({ children: [key, entry] = [] }): PromptPart | [] => {
    const content = textAt(entry, 'content');
    if (!entry || content === undefined) return [];
    const [name, description] = [String(key?.value), textAt(entry, 'description') ?? ''];
    const place = { ...placeOf(manifest, entry), formats: [manifest.format] };
    return { type: 'command', name, description, globs: [], content, ...place };
  });
}

/** Commas separate patterns, but not inside the braces of `*.{ts,vue}`. */
function splitGlobs(list: string): string[] {
  return (list.match(/(?:\{[^{}]*\}|[^,])+/g) ?? []).map((glob) => glob.trim()).filter(Boolean);
}

/** Returns a function that lists the texts under a key of a file's frontmatter, or of its TOML. */
function fieldReader(path: string, text: string): (key: string) => string[] {
  const tidy = (values: unknown[]) =>
    values.flatMap((value) => (typeof value === 'string' && value.trim()) || []);
  if (extensionOf(path) === 'toml') {
    const table = readToml(text);
    return (key) => tidy([table[key]]);
  }
  const frontmatter = readFrontmatter(repairSkillMd(text).text);
  if ('level' in frontmatter) return (key) => tidy([lineOf(text, key)]);
  return (key) => {
    const node = nodeOf(frontmatter.map, key);
    const nodes = isSeq(node) ? node.items : [node];
    return tidy(nodes.map((one) => textOf(one, frontmatter.document)));
  };
}

/** Cursor writes `globs: *.ts` without quotes, which is no YAML, and reads such a header by lines. */
function lineOf(text: string, key: string): string | undefined {
  const [, header = ''] = /^\ufeff?---\r?\n([^]*?)\n---/.exec(text) ?? [];
  const line = header.split('\n').find((one) => one.startsWith(`${key}:`));
  return line
    ?.slice(key.length + 1)
    .trim()
    .replace(/^(["'])(.*)\1$/, '$2');
}

function readToml(text: string): Record<string, unknown> {
  try {
    return parseToml(text);
  } catch (error) {
    if (error instanceof TomlError) return {};
    throw error;
  }
}
