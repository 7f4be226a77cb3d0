// An agent sets `CLAUDE_PLUGIN_ROOT` and its cousins only for the plugins that it installed itself.
// So a hook or a server that needs them starts with a few shell commands that set them. In a project
// these find the folder when they run, and the file that holds them is right on every machine.

import type { AgentId } from '#shared/delivery/installer/agents.ts';
import { fillPlace, PLUGIN_DATA_FOLDER, PLUGIN_FOLDER } from '#shared/delivery/plugins/places.ts';

/** Every agent's spelling of the plugin's folder, and of the folder for its data. */
export const ROOT_VARIABLE =
  /\$\{(?:(?:[A-Z]+_)?PLUGIN_ROOT|extensionPath)\}|\$(?:env:)?(?:[A-Z]+_)?PLUGIN_ROOT\b/g;
export const DATA_VARIABLE = /\$\{(?:[A-Z]+_)?PLUGIN_DATA\}|\$(?:[A-Z]+_)?PLUGIN_DATA\b/g;

export const folderOf = (plugin: string) => fillPlace(PLUGIN_FOLDER, plugin).slice(0, -1);
export const dataFolderOf = (plugin: string) => `$HOME/${fillPlace(PLUGIN_DATA_FOLDER, plugin)}`;

/**
 * Rewrites the agents' own variables as those that `setUp` sets. Claude Code refuses a hook in its
 * settings that names `${CLAUDE_PLUGIN_ROOT}`, and has no secret store for a plugin that is not its own.
 */
export function inCommonVariables(text: string): string {
  return text
    .replace(ROOT_VARIABLE, () => '${PLUGIN_ROOT}')
    .replace(DATA_VARIABLE, () => '${PLUGIN_DATA}')
    .replace(/\$\{workspace(?:Folder|Path)\}/g, () => '${CLAUDE_PROJECT_DIR}')
    .replace(/\$\{(?:\/|pathSeparator)\}/g, '/')
    .replace(/\$\{env:(\w+)\}/g, '${$1}')
    .replace(/\$\{(user_config\.|input:)([\w-]+)\}/g, (_written, lead: string, key: string) => {
      const prefix = lead === 'input:' ? '' : 'CLAUDE_PLUGIN_OPTION_';
      return `\${${prefix}${key.toUpperCase().replaceAll('-', '_')}}`;
    });
}

export const VARIABLE = /\$\{([A-Z_][A-Z\d_]*)(?::-([^{}]*))?\}/g;
export const SET_BY_US = ['PLUGIN_ROOT', 'PLUGIN_DATA', 'CLAUDE_PROJECT_DIR'];

export function needsSetUp(text: string): boolean {
  return SET_BY_US.some((name) => text.includes(name));
}

interface Start {
  plugin: string;
  agent: AgentId;
  inProject: boolean;
  /** A shell word for the project's folder. */
  from: string;
  /** `from` may be a folder further in, since the agent can be started anywhere in a project. */
  climbs?: boolean;
}

/** Returns the commands that set the variables. Scripts read them too, so all spellings are set. */
export function setUp({ plugin, agent, inProject, from, climbs }: Start): string[] {
  const [folder, data] = [folderOf(plugin), dataFolderOf(plugin)];
  const isTop = `[ -d "$project/${folder}" ] || [ -e "$project/.git" ] || [ "$project" = / ]`;
  const names = ['PLUGIN', 'CLAUDE_PLUGIN', ...(agent === 'cursor' ? ['CURSOR_PLUGIN'] : [])];
  const settings = [
    'CLAUDE_PROJECT_DIR="$project"',
    ...names.map((name) => `${name}_ROOT="${inProject ? '$project' : '$HOME'}/${folder}"`),
    ...names.slice(0, 2).map((name) => `${name}_DATA="${data}"`),
  ];
  return [
    `project=${from}`,
    ...(climbs && inProject ? [`until ${isTop}; do project=$(dirname "$project"); done`] : []),
    `export ${settings.join(' ')}`,
    `mkdir -p "${data}"`,
  ];
}

/** Quotes a text as one shell word, in which only its `${VARIABLES}` are filled in. */
export function shellWord(text: string): string {
  const literal = (part: string) =>
    /^[\w@%+=:,./-]*$/.test(part) ? part : `'${part.replaceAll("'", "'\\''")}'`;
  let [word, at] = ['', 0];
  for (const { 0: written, 1: name = '', 2: fallback, index } of text.matchAll(VARIABLE)) {
    // Without braces, Claude Code does not take it for a variable that it must fill in itself.
    const reference = fallback
      ? `\${${name}:-${fallback.replace(/["$`\\]/g, '\\$&')}}`
      : `$${name}`;
    word += `${literal(text.slice(at, index))}"${reference}"`;
    at = index + written.length;
  }
  return word + literal(text.slice(at)) || "''";
}

export function exportsOf(env: Record<string, string>): string[] {
  return Object.entries(env).map(([name, value]) => `export ${shellWord(`${name}=${value}`)}`);
}
