import { getNodeValue, parseTree, type Node, type ParseError } from 'jsonc-parser';
import { MB } from '#shared/platform/limits.ts';
import { finding, type Finding } from '../findings/finding.ts';
import { quote } from './collector.ts';
import { checkCommands, checkPrivileges } from './privilege.ts';
import type { CheckedFile } from './reading.ts';
import { lineCounter } from './text-file.ts';

const MANIFEST = '.claude-plugin/plugin.json';

/** What Claude Code starts by itself: each with its key in the manifest, and its usual file. */
const COMPONENTS = [
  ['plugin-hook', 'hooks', 'hooks/hooks.json'],
  ['plugin-server', 'mcpServers', '.mcp.json'],
  ['plugin-server', 'lspServers', '.lsp.json'],
  ['plugin-command', 'monitors', 'monitors/monitors.json'],
  ['plugin-command', 'settings', 'settings.json'],
] as const;
/** Keys of the manifest, and usual folders, with Markdown that can do what a SKILL.md can. */
const PROMPT_FOLDERS = ['commands', 'skills', 'agents'];
/** The keys that say what a hook or a server runs, calls or asks a model. */
const ACTIONS = ['command', 'args', 'url', 'headersHelper', 'prompt', 'server', 'tool', 'modules'];
/** No real plugin comes near these limits. A file past one is reported as not read. */
const LIMIT = { bytes: 1 * MB, actions: 200 };

type Reason = (typeof COMPONENTS)[number][0];
interface Config {
  path: string;
  text: string;
  root: Node;
}

/** With a manifest in it, Claude Code loads a skill's folder as a plugin. */
export function checkPlugin(files: CheckedFile[]): Finding[] {
  const byPath = new Map(files.map((file) => [keyOf(file.path), file]));
  const manifestFile = byPath.get(MANIFEST);
  if (!manifestFile) {
    return COMPONENTS.slice(0, -1).flatMap(([, , usual]) => inert(byPath.get(usual)));
  }

  const findings: Finding[] = [];
  const manifest = parse(manifestFile, findings);
  const done = new Set<CheckedFile>();
  for (const [reason, key, usual] of COMPONENTS) {
    const declared = declarationsOf(manifest, key);
    const configs = [byPath.get(usual)];
    const inline: Node[] = [];
    for (const node of declared) {
      const file = node.type === 'string' ? byPath.get(keyOf(String(node.value))) : undefined;
      // A bundle, an address or a file outside the skill is itself what gets run.
      if (file && !file.format) configs.push(file);
      else inline.push(node);
    }
    if (manifest) findings.push(...actionsIn(manifest, inline, reason));
    for (const file of configs) {
      if (!file || done.has(file)) continue;
      done.add(file);
      const config = parse(file, findings);
      if (config) findings.push(...actionsIn(config, [config.root], reason));
    }
  }
  return [...findings, ...checkPrompts(files, manifest)];
}

/** macOS and Windows find a file in any letter case. */
function keyOf(path: string): string {
  const names: string[] = [];
  for (const name of path.toLowerCase().replace('${claude_plugin_root}/', '').split(/[/\\]/)) {
    if (name === '..' && names.length > 0) names.pop();
    else if (name !== '' && name !== '.') names.push(name);
  }
  return names.join('/');
}

function inert(file: CheckedFile | undefined): Finding[] {
  return file ? [finding('portability.inert', { path: file.path }, { path: file.path })] : [];
}

/** Gives as much as can be parsed, and adds a finding if that is not all. */
function parse({ path, text = '', binary }: CheckedFile, findings: Finding[]): Config | undefined {
  const errors: ParseError[] = [];
  let root: Node | undefined;
  try {
    if (text.length <= LIMIT.bytes) root = parseTree(text.replace(/^\ufeff/, ' '), errors);
  } catch (error) {
    if (!(error instanceof RangeError)) throw error;
  }
  if (!root || binary || errors.length > 0) {
    findings.push(finding('uninspected.plugin', { path }, { path }));
  }
  return root && { path, text, root };
}

/** Returns the values of a key, which may be written more than once. */
function valuesOf(node: Node, key: string): Node[] {
  const properties = node.type === 'object' ? (node.children ?? []) : [];
  return properties.flatMap(
    ({ children: [name, value] = [] }) => (name?.value === key && value) || [],
  );
}

/**
 * Lists what a manifest's key declares, each a path or the thing itself. A key may hold one or a
 * list, also under `experimental`.
 */
function declarationsOf(manifest: Config | undefined, key: string): Node[] {
  const owners = manifest ? [manifest.root, ...valuesOf(manifest.root, 'experimental')] : [];
  return owners
    .flatMap((owner) => valuesOf(owner, key))
    .flatMap((node) => (node.type === 'array' ? (node.children ?? []) : node));
}

function descendantsOf(root: Node): Node[] {
  const nodes = [root];
  for (const { children = [] } of nodes) for (const child of children) nodes.push(child);
  return nodes.sort((a, b) => a.offset - b.offset);
}

/** Actions are found by their keys alone, so that a new event or a new wrapping hides nothing. */
function actionsIn(config: Config, roots: Node[], reason: Reason): Finding[] {
  const pointers = new Set(roots.filter(({ type }) => type === 'string'));
  const actions = roots.flatMap(descendantsOf).flatMap((node) => {
    const values = pointers.has(node) ? [node] : ACTIONS.flatMap((key) => valuesOf(node, key));
    const words = values
      .flatMap((value) => (value.type === 'array' ? (value.children ?? []) : value))
      .filter(({ children }) => !children)
      .map((value) => String(getNodeValue(value)));
    return words.length > 0 ? { node, text: words.join(' ') } : [];
  });
  const { path } = config;
  const listed = actions
    .slice(0, LIMIT.actions)
    .map(({ node, text }) =>
      finding(`privilege.${reason}`, placeOf(config, node), { text: quote(text) }),
    );
  const isCut = actions.length > LIMIT.actions;
  return isCut ? [...listed, finding('uninspected.plugin', { path }, { path })] : listed;
}

/**
 * A finding covers the whole entry, so that a change to its arguments or its environment makes the
 * finding new.
 */
function placeOf({ path, text }: Config, { offset, length }: Node) {
  const lineAt = lineCounter(text);
  const [line, endLine] = [lineAt(offset), lineAt(offset + length)];
  return endLine > line ? { path, line, endLine } : { path, line };
}

/** Checks the plugin's commands, agents and further skills. */
function checkPrompts(files: CheckedFile[], manifest: Config | undefined): Finding[] {
  const strings = PROMPT_FOLDERS.flatMap((key) => declarationsOf(manifest, key))
    .flatMap(descendantsOf)
    .filter(({ type }) => type === 'string');
  const places = new Set([...PROMPT_FOLDERS, ...strings.map(({ value }) => keyOf(String(value)))]);
  const isPrompt = (key: string) => {
    const names = key.split('/');
    const isInPlace = ['', ...names].some((_, count) =>
      places.has(names.slice(0, count).join('/')),
    );
    // Beside a skill's own SKILL.md, Markdown is only read.
    const isReference = names[0] === 'skills' && names.at(-1) !== 'skill.md';
    return (
      key.endsWith('.md') && key !== 'skill.md' && isInPlace && (!isReference || places.has(key))
    );
  };

  const inFiles = files.flatMap(({ path, text }) =>
    text !== undefined && isPrompt(keyOf(path)) ? checkPrivileges({ path, text }) : [],
  );
  const written = strings.map(({ value }) => String(value)).join('\n');
  const inManifest = manifest ? checkCommands({ path: manifest.path, text: written }) : [];
  return [
    ...inFiles,
    ...inManifest.map((found) => ({ ...found, line: undefined, endLine: undefined })),
  ];
}
