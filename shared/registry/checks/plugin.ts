import { SKILL_FILE } from '#shared/platform/files/manifest.ts';
import { finding, type Finding } from '../findings/finding.ts';
import { asPrefix, pluginFilesOf, resolvePath } from '../plugins/files.ts';
import { CLAUDE_MANIFEST, MANIFEST_PATHS, USUAL_PLACES } from '../plugins/formats.ts';
import { descendantsOf, placeOf } from '../plugins/json.ts';
import type { InlinePart } from '../plugins/locations.ts';
import type { HookPart, PluginPart, ServerPart } from '../plugins/part-types.ts';
import { readPlugin, type PluginContents } from '../plugins/parts.ts';
import { parseSkillMd } from '../skill-md/parse.ts';
import { quote } from './collector.ts';
import { checkLinks } from './links.ts';
import { checkNamedFiles } from './named-files.ts';
import { checkServer, withoutSecretsOf } from './plugin-servers.ts';
import { checkCommands, checkPrivileges } from './privilege.ts';
import type { CheckedFile } from './reading.ts';
import { SkillPaths } from './skill-paths.ts';

type Started = HookPart | ServerPart;

/** Claude Code starts what these hold, but only beside its manifest. */
const INERT = ['hooks/hooks.json', '.mcp.json', '.lsp.json', 'monitors/monitors.json'];
const REASONS = {
  hook: 'plugin-hook',
  mcpServer: 'plugin-server',
  lspServer: 'plugin-server',
  monitor: 'plugin-command',
  setting: 'plugin-command',
} as const;

const isStarted = (part: PluginPart): part is Started => 'config' in part;

/** A finding covers the whole entry, so that a change to its environment makes the finding new. */
const whereIs = ({ path, line, endLine }: PluginPart) => ({
  path,
  line,
  ...(endLine && { endLine }),
});

const actionOf = (part: Started) =>
  quote(
    withoutSecretsOf(
      part,
      [part.url, part.command, 'prompt' in part && part.prompt].filter(Boolean).join(' '),
    ),
  );

/** Checks each part of a plugin, and what its manifests declare. */
export function checkPlugin(files: CheckedFile[]): Finding[] {
  const source = pluginFilesOf(files);
  const plugin = readPlugin(source);
  const { parts, manifests } = plugin;
  const isEmpty = parts.length + plugin.unplaced.length === 0 && manifests.length > 0;
  return [
    ...parts
      .filter(isStarted)
      .flatMap((part) => [
        startedFinding(part),
        ...checkServer(part, source.read(part.path) ?? ''),
      ]),
    ...checkUnread(plugin),
    ...checkPrompts(files, plugin),
    ...checkInnerSkills(files, parts),
    ...checkDeclarations(plugin),
    ...(isEmpty ? [finding('manifest.no-parts', {})] : []),
  ];
}

/** With a manifest in it, Claude Code loads a skill's folder as a plugin. */
export function checkSkillAsPlugin(files: CheckedFile[]): Finding[] {
  const keyOf = ({ path }: CheckedFile) => path.toLowerCase();
  if (!files.some((file) => keyOf(file) === CLAUDE_MANIFEST)) {
    const inert = files.filter((file) => INERT.includes(keyOf(file)));
    return inert.map(({ path }) => finding('portability.inert', { path }, { path }));
  }
  const isForOthers = (key: string) => key !== CLAUDE_MANIFEST && MANIFEST_PATHS.includes(key);
  const plugin = readPlugin(pluginFilesOf(files.filter((file) => !isForOthers(keyOf(file)))));
  const started = plugin.parts
    .filter(isStarted)
    .map((part) =>
      finding(`privilege.${REASONS[part.type]}`, whereIs(part), { text: actionOf(part) }),
    );
  const others = files.filter(({ path }) => path !== SKILL_FILE);
  return [...started, ...checkUnread(plugin), ...checkPrompts(others, plugin)];
}

function startedFinding(part: Started): Finding {
  const [place, text] = [whereIs(part), actionOf(part)];
  if (part.type !== 'hook') {
    return finding('privilege.plugin-start', place, { server: part.name || part.path, text });
  }
  const event = part.matcher ? `${part.event} (${part.matcher})` : part.event;
  return finding('privilege.plugin-event', place, { event, text });
}

function checkUnread({ unread }: PluginContents): Finding[] {
  return unread.map((path) => finding('uninspected.plugin', { path }, { path }));
}

/** A plugin's skills, commands and subagents can grant tools and run commands, as a SKILL.md can. */
function checkPrompts(files: CheckedFile[], { parts, unplaced }: PluginContents): Finding[] {
  const prompts = new Set(
    parts.flatMap((part) => ('description' in part && !part.line ? part.path : [])),
  );
  const inFiles = files.flatMap(({ path, text }) =>
    text !== undefined && prompts.has(path) ? checkPrivileges({ path, text }) : [],
  );
  const inManifests = unplaced.flatMap(({ manifest: { path }, node }) => {
    const strings = descendantsOf(node).filter(({ type }) => type === 'string');
    const text = strings.map(({ value }) => String(value)).join('\n');
    return checkCommands({ path, text });
  });
  return [
    ...inFiles,
    ...inManifests.map((one) => ({ ...one, line: undefined, endLine: undefined })),
  ];
}

/** An agent skips a skill that it cannot read and loads the rest, so a fault in one is only a warning. */
function checkInnerSkills(files: CheckedFile[], parts: PluginPart[]): Finding[] {
  const { read } = pluginFilesOf(files);
  return parts
    .filter(({ type }) => type === 'skill')
    .flatMap(({ path }) => {
      const text = read(path);
      const findings =
        text === undefined ? [finding('structure.not-utf8', {})] : parseSkillMd(text).findings;
      return findings.map((found) => ({
        ...found,
        path,
        level: found.level === 'error' ? 'warning' : found.level,
      }));
    });
}

/** Generated manifests name `./skills/` whether or not there are any, and nothing is lost by that. */
function isUsualPlace({ component, node }: InlinePart): boolean {
  const place = resolvePath(String(node.value));
  return USUAL_PLACES[component].some((usual) => usual === place && !usual.endsWith('.json'));
}

function checkDeclarations({ parts, unplaced }: PluginContents): Finding[] {
  const missing = unplaced
    .filter((part) => part.node.type === 'string' && !isUsualPlace(part))
    .map(({ component: key, manifest, node }) =>
      finding('manifest.missing-part', placeOf(manifest, node), {
        key,
        target: String(node.value),
      }),
    );
  const dependencies = parts
    .filter(({ type }) => type === 'dependency')
    .map((part) => finding('manifest.dependency', whereIs(part), { name: part.name }));
  return [...missing, ...dependencies];
}

/** Checks the links of a plugin's parts. Its own documents often link to the repository around it. */
export function checkPluginReferences(files: CheckedFile[]): Finding[] {
  const { parts } = readPlugin(pluginFilesOf(files));
  const all = files.map(({ path }) => path);
  const paths = new SkillPaths(all);
  const texts = files.flatMap(({ path, text, binary }) => (text && !binary ? { path, text } : []));
  const skills = parts.flatMap((part) => (part.type === 'skill' ? part : []));
  const prompts = new Set(parts.map(({ path }) => path));
  const isLoaded = ({ path }: { path: string }) =>
    prompts.has(path) || skills.some(({ folder }) => path.startsWith(asPrefix(folder)));

  const named = skills.flatMap(({ path, folder }) => {
    const prefix = asPrefix(folder);
    const own = all.flatMap((one) => (one.startsWith(prefix) ? one.slice(prefix.length) : []));
    const text = texts.find((file) => file.path === path)?.text ?? '';
    // A skill of a plugin may also name a file from the plugin's top.
    return checkNamedFiles(text, new SkillPaths(own))
      .filter(({ values }) => !paths.has(String(values?.target)))
      .map((found) => ({ ...found, path }));
  });
  return [...named, ...checkLinks(texts.filter(isLoaded), paths)];
}
