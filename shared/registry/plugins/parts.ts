import { fileNameOf } from '#shared/platform/files/manifest.ts';
import { resolvePath, type PluginFiles } from './files.ts';
import type { Component } from './formats.ts';
import { listOf, parseJson, placeOf, textAt, valuesOf, type JsonFile } from './json.ts';
import { locateParts, type InlinePart, type PartFile } from './locations.ts';
import { fieldOf, readManifests, type PluginManifest } from './manifest.ts';
import { PART_TYPES, type OtherPart, type PluginPart } from './part-types.ts';
import { readInlineCommands, readPromptPart, readSkillPart } from './prompt-parts.ts';
import { readStartedParts } from './started-parts.ts';

export interface PluginContents {
  manifests: PluginManifest[];
  /** In the order of `PART_TYPES`. */
  parts: PluginPart[];
  /** The files of hooks or servers that were not read in full, and so may start more. */
  unread: string[];
  /** What a manifest declares that is no file of the plugin: a wrong path, or inline instructions. */
  unplaced: InlinePart[];
}

const STARTED = {
  hooks: 'hook',
  mcpServers: 'mcpServer',
  lspServers: 'lspServer',
  monitors: 'monitor',
  settings: 'setting',
} as const;
/** No real plugin has this many hooks or servers in one file. */
const MAX_STARTED = 200;
/** An MCP bundle is a zip that holds a server. */
const BUNDLE = /\.(?:mcpb|dxt|zip)$/i;

const isStarted = (component: Component): component is keyof typeof STARTED => component in STARTED;

/** A path within the plugin that leads to nothing starts nothing. An address, or a path outside it, may. */
const isWrongPath = ({ node }: InlinePart) =>
  node.type === 'string' &&
  !String(node.value).includes('$') &&
  resolvePath(String(node.value)) !== undefined;

/** Reads a plugin's parts from its files. The review, the checks and the installer all go by this. */
export function readPlugin(files: PluginFiles): PluginContents {
  const manifests = readManifests(files);
  const located = locateParts(files.paths, manifests);
  const name = fieldOf(manifests, 'name')?.text ?? '';
  const unread = new Set(manifests.flatMap((one) => (one.faultLine ? one.path : [])));

  function within(file: JsonFile, parts: PluginPart[]): PluginPart[] {
    if (file.faultLine !== undefined || parts.length > MAX_STARTED) unread.add(file.path);
    return parts.slice(0, MAX_STARTED);
  }
  function fromFile(part: PartFile): PluginPart[] {
    const { component, path, formats } = part;
    if (!isStarted(component)) return [readWholeFile(part, files.read(path) ?? '', name)];
    const type = STARTED[component];
    if (type !== 'hook' && BUNDLE.test(path)) {
      return [{ type, name: fileNameOf(path), path, formats, command: path, config: {} }];
    }
    const file = parseJson(path, files.read(path));
    return within(file, file.root ? readStartedParts(type, file, file.root, formats) : []);
  }
  function fromManifest(part: InlinePart): PluginPart[] {
    const { component, manifest, node } = part;
    if (node.type === 'null' && node.value !== null) unread.add(manifest.path);
    if (component === 'commands') return readInlineCommands(manifest, node);
    if (!isStarted(component) || isWrongPath(part)) return [];
    const type = STARTED[component];
    return within(manifest, readStartedParts(type, manifest, node, [manifest.format]));
  }

  const parts = [
    ...located.files.flatMap(fromFile),
    ...located.inline.flatMap(fromManifest),
    ...findOthers(files.paths, manifests),
  ];
  return {
    manifests,
    parts: parts.sort((a, b) => PART_TYPES.indexOf(a.type) - PART_TYPES.indexOf(b.type)),
    unread: [...unread],
    unplaced: located.inline.filter((part) => !isStarted(part.component) || isWrongPath(part)),
  };
}

function readWholeFile(file: PartFile, text: string, plugin: string): PluginPart {
  const { component, path, formats } = file;
  switch (component) {
    case 'skills':
      return readSkillPart(file, text, plugin);
    case 'commands':
      return readPromptPart('command', file, text);
    case 'agents':
      return readPromptPart('subagent', file, text);
    case 'rules':
      return readPromptPart('rule', file, text);
    case 'outputStyles':
      return readPromptPart('outputStyle', file, text);
    default:
      return {
        type: component === 'apps' ? 'app' : 'workflow',
        name: fileNameOf(path),
        path,
        formats,
      };
  }
}

/** Finds the parts that no key of a manifest leads to. */
function findOthers(paths: string[], manifests: PluginManifest[]): OtherPart[] {
  const formats = manifests.map(({ format }) => format);
  const named = (type: OtherPart['type'], pattern: RegExp) =>
    paths.flatMap((path) => {
      const name = pattern.exec(path)?.[1];
      return name ? { type, name, path, formats } : [];
    });
  const dependencies = manifests.flatMap((manifest) =>
    valuesOf(manifest.root, 'dependencies')
      .flatMap(listOf)
      .flatMap((node): OtherPart | [] => {
        const name = node.type === 'string' ? String(node.value) : textAt(node, 'name');
        if (!name) return [];
        return { type: 'dependency', name, ...placeOf(manifest, node), formats: [manifest.format] };
      }),
  );
  return [
    ...named('program', /^bin\/([^/]+)$/),
    ...named('extension', /^extensions\/([^/]+)\/extension\.[cm]?js$/),
    ...dependencies,
  ];
}
