import { fileNameOf } from '#shared/platform/files/manifest.ts';
import { finding } from '../findings/finding.ts';
import { suggestName } from '../skill-md/name.ts';
import { AGENT_PLUGINS_SCHEMA, ROOT_MANIFEST } from './formats.ts';
import { writeManifest } from './manifest.ts';
import type { Unit } from './unit-types.ts';

/** The files in which agents look for a project's instructions. */
const INSTRUCTIONS_FILE =
  /^(?:(?:AGENTS|CLAUDE|GEMINI|copilot-instructions)\.md|\.(?:cursor|windsurf|cline)rules)$/i;
const RULES_FOLDER = /(?:^|\/)(?:rules|instructions|\.clinerules)\//i;
const MARKDOWN = /\.(?:md|mdc|markdown)$/i;

/**
 * Picks the rules among some files: those in an agent's places for them, or else all the Markdown,
 * if there is nothing else. A folder of code with a few documents has none.
 */
export function pickRules<File extends { path: string }>(files: File[]): File[] {
  const depthOf = ({ path }: File) => path.split('/').length;
  const named = files.filter(({ path }) => INSTRUCTIONS_FILE.test(fileNameOf(path)));
  // An AGENTS.md further down speaks of its own folder. Copilot's file is always in `.github`.
  const top = named.reduce((least, file) => Math.min(least, depthOf(file)), Infinity);
  const isTop = (file: File) => depthOf(file) === top || file.path.includes('.github/');
  const documents = files.filter(
    ({ path }) => !/^(?:readme|licen[cs]e|\.git)/i.test(fileNameOf(path)),
  );
  const filed = documents.filter(
    ({ path }) =>
      MARKDOWN.test(path) && (RULES_FOLDER.test(path) || /\.(?:mdc|instructions\.md)$/i.test(path)),
  );
  if (
    documents.every(({ path }) => MARKDOWN.test(path) || INSTRUCTIONS_FILE.test(fileNameOf(path)))
  ) {
    return documents;
  }
  return [...new Set([...named.filter(isTop), ...filed])];
}

/** A rule keeps its path below its folder of rules, and gains `.md` if it has no extension. */
function placeOf(path: string): string {
  const below = RULES_FOLDER.test(path)
    ? (path.split(RULES_FOLDER).at(-1) ?? path)
    : fileNameOf(path);
  return `rules/${MARKDOWN.test(below) ? below : `${below.replace(/^\./, '')}.md`}`;
}

/** Suggests a name for the rules of a project or a folder: `shop` gives `shop-rules`. */
export function rulesNameOf(folder: string): string {
  if (!/[a-z\d]/i.test(folder)) return 'rules';
  return suggestName(/rules$/i.test(folder) ? folder : `${folder.slice(0, 50)}-rules`);
}

/**
 * Makes a plugin of a folder of rules, an AGENTS.md or both. The rules keep their bytes, and go
 * into `rules/`. The result is undefined if there are none.
 */
export function pluginFromRules<File extends { path: string }>(
  given: File[],
  name: string,
  description = `Rules for agents: ${name}`,
): Unit<File> | undefined {
  const files = new Map<string, File>();
  const taken = new Set<string>();
  for (const file of pickRules(given)) {
    const wanted = placeOf(file.path);
    let path = wanted;
    for (let count = 2; taken.has(path.toLowerCase()); count++) {
      path = wanted.replace(/(?:\.instructions)?\.\w+$/, `-${count}$&`);
    }
    taken.add(path.toLowerCase());
    files.set(path, file);
  }
  if (files.size === 0) return undefined;
  return {
    kind: 'plugin',
    name,
    path: '',
    files,
    written: new Map([
      [ROOT_MANIFEST, writeManifest({ $schema: AGENT_PLUGINS_SCHEMA, name, description })],
    ]),
    findings: [finding('repaired.rules', { path: ROOT_MANIFEST })],
  };
}
