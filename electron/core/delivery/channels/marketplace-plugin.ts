import type { LoadedFile } from '#core/platform/files/content.ts';
import { isJsonObject } from '#shared/mcp/servers/schemas.ts';
import { CLAUDE_MANIFEST } from '#shared/registry/plugins/formats.ts';
import { objectOf } from '#shared/registry/plugins/json.ts';
import { writeManifest } from '#shared/registry/plugins/manifest.ts';
import type { PartType, PluginPart } from '#shared/registry/plugins/part-types.ts';
import { readPlugin } from '#shared/registry/plugins/parts.ts';
import { withoutConversions } from './git-attributes.ts';

export type File = [path: string, content: string | Buffer, executable?: boolean];

/** What a manifest that is added says of the plugin. */
interface About {
  name: string;
  version: string;
  description: string;
}

const CODEX_MANIFEST = '.codex-plugin/plugin.json';
const CURSOR_MANIFEST = '.cursor-plugin/plugin.json';

/**
 * Lists a plugin's own files, unchanged, and the manifests that it lacks. Claude Code's is read by
 * Codex and Copilot too. Cursor needs its own or that of Agent Plugins, and Codex refuses a plugin
 * whose manifest has another name than the marketplace gives it.
 */
export function pluginFilesOf(files: LoadedFile[], about: About): File[] {
  const byPath = new Map(files.map((file) => [file.path, file]));
  const read = (path: string) => byPath.get(path)?.bytes.toString();
  const { manifests, parts } = readPlugin({ paths: [...byPath.keys()], read });
  const has = (path: string) => manifests.some((one) => one.path.toLowerCase() === path);
  const isNamed = manifests.every(({ root }) => objectOf(root).name === about.name);
  const lacking = [
    !has(CLAUDE_MANIFEST) && CLAUDE_MANIFEST,
    !has(CODEX_MANIFEST) && !isNamed && CODEX_MANIFEST,
    !has(CURSOR_MANIFEST) &&
      !manifests.some(({ format }) => format === 'agent-plugins') &&
      CURSOR_MANIFEST,
  ].filter((path) => path !== false);

  const loaded = parts.filter(({ formats }) => formats.length > 0);
  const inline = manifests.map(({ root }) => objectOf(root));
  return [
    ...withoutConversions(files).map(({ path, bytes, executable }): File => [
      path,
      bytes,
      executable,
    ]),
    ...lacking.map((path): File => [
      path,
      writeManifest({ ...about, ...declarationsFor(path, loaded, inline) }),
    ]),
  ];
}

/** Points an agent to the parts that do not lie where it looks by itself. All of them were reviewed. */
function declarationsFor(manifest: string, parts: PluginPart[], inline: Record<string, unknown>[]) {
  const isCursors = manifest === CURSOR_MANIFEST;
  const pathsOf = (
    type: PartType,
    usual: RegExp,
    fits: (part: PluginPart) => boolean = () => true,
  ) => {
    const paths = parts
      .filter((part) => part.type === type && fits(part))
      .map((part) => (part.type === 'skill' ? part.folder : part.path));
    if (paths.every((path) => usual.test(path))) return undefined;
    const all = [...new Set(paths)].map((path) => `./${path}`);
    return all.length === 1 ? all[0] : all;
  };
  const isMarkdown = ({ path }: PluginPart) => path.endsWith('.md');
  const isInFile = ({ path }: PluginPart) => !/(?:plugin|gemini-extension)\.json$/.test(path);
  const isNested = (part: PluginPart) => isInFile(part) && /^[A-Z]/.test(part.name);
  const usualServers = isCursors ? /^mcp\.json$/ : /^\.mcp\.json$/;
  const inlineServers = inline.map(({ mcpServers }) => mcpServers).find(isJsonObject);
  return {
    skills: pathsOf('skill', /^skills\/[^/]+$/),
    commands: pathsOf('command', /^commands\//, isMarkdown),
    agents: pathsOf('subagent', /^agents\//, isMarkdown),
    hooks: isCursors ? undefined : pathsOf('hook', /^hooks\/hooks\.json$/, isNested),
    mcpServers: pathsOf('mcpServer', usualServers, isInFile) ?? inlineServers,
  };
}
