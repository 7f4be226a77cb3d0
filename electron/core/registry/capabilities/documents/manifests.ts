import { parse as parseToml, TomlError } from 'smol-toml';
import { lineCounter } from '#shared/registry/checks/text-file.ts';
import { installs, isExactVersion, pythonSpec } from '../commands/package-names.ts';
import type { Action, Effect, Reading } from '../effects.ts';
import { known } from '../values.ts';
import { jsonReader, propertiesOf } from './json.ts';

/** npm runs these by itself as it installs. */
const INSTALL_SCRIPTS = /^(?:(?:pre|post)?(?:install|prepare)|prepublish)$/;

export const readPackageJson = jsonReader((root) => {
  const sections = propertiesOf(root);
  const entriesOf = (section: string) => [...propertiesOf(sections.get(section))];
  const packages = ['dependencies', 'devDependencies', 'optionalDependencies', 'peerDependencies']
    .flatMap(entriesOf)
    .map(([name, node]) => {
      const action: Action = {
        kind: 'install',
        name: known(name),
        pinned: isExactVersion(String(node.value)),
      };
      return { node, action };
    });
  const scripts = entriesOf('scripts')
    .filter(([name]) => INSTALL_SCRIPTS.test(name))
    .map(([, node]) => {
      const action: Action = { kind: 'code', language: 'shell', source: known(String(node.value)) };
      return { node, action };
    });
  return [...packages, ...scripts];
});

function requirement(written: string, line: number): Effect[] {
  const index = /^(?:-i|-f|--(?:extra-)?index-url|--find-links)[ =]+(https?:\S+)/.exec(
    written,
  )?.[1];
  if (index) return [{ kind: 'network', url: known(index), line }];
  const spec = written.replace(/^(?:-e|--editable) +/, '');
  if (!/^\w/.test(spec)) return [];
  return installs([known(spec)], pythonSpec).map((action) => ({ ...action, line }));
}

export function readRequirements(text: string): Promise<Reading> {
  const effects = text
    .split('\n')
    .flatMap((line, index) => requirement(line.replace(/(?:^|\s)#.*/, '').trim(), index + 1));
  return Promise.resolve({ effects });
}

const at = (table: unknown, path: string): unknown =>
  path
    .split('.')
    .reduce((inner, key) => (inner as Record<string, unknown> | undefined)?.[key], table);

const LISTS = [
  'dependencies',
  'project.dependencies',
  'build-system.requires',
  'tool.uv.dev-dependencies',
];
const TABLES_OF_LISTS = ['project.optional-dependencies', 'dependency-groups'];

function readToml(text: string): Reading {
  let table;
  try {
    table = parseToml(text);
  } catch (error) {
    if (error instanceof TomlError) return { effects: [], unparsedLine: error.line };
    throw error;
  }
  const poetry = Object.entries(at(table, 'tool.poetry.dependencies') ?? {})
    .filter(([name]) => name !== 'python')
    .map(([name, range]) => (isExactVersion(String(range)) ? `${name}==${String(range)}` : name));
  const specs = [
    ...LISTS.map((path) => at(table, path)),
    ...TABLES_OF_LISTS.flatMap((path): unknown[] => Object.values(at(table, path) ?? {})),
    poetry,
  ]
    .flat()
    .filter((spec) => typeof spec === 'string');

  // The parser keeps no positions, so a package stands where a string or a key first begins with it.
  const [lines, lineAt] = [new Map<string, number>(), lineCounter(text)];
  for (const { 0: name, index } of text.matchAll(/(?<=["']|^)[\w.-]+/gm)) {
    if (!lines.has(name)) lines.set(name, lineAt(index));
  }
  const lineOf = (spec: string) => lines.get(/^[\w.-]*/.exec(spec)?.[0] ?? '') ?? 1;
  return { effects: specs.flatMap((spec) => requirement(spec, lineOf(spec))) };
}

export const readPyproject = (text: string): Promise<Reading> => Promise.resolve(readToml(text));

/** The packages that a Python script asks for in its `# /// script` comment. */
export function readScriptMetadata(text: string): Effect[] {
  if (!text.includes('# /// script')) return [];
  const lines = text.split(/\r?\n/);
  const start = lines.indexOf('# /// script');
  const end = lines.indexOf('# ///', start);
  if (start < 0 || end < 0) return [];
  const toml = lines.slice(0, end).map((line, index) => (index > start ? line.slice(2) : ''));
  return readToml(toml.join('\n')).effects;
}
