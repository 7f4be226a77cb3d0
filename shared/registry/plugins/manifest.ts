import { LIMITS } from '#shared/platform/limits.ts';
import { shorten } from '#shared/platform/template.ts';
import { finding, type Finding, type Place } from '../findings/finding.ts';
import { isValidName, suggestName } from '../skill-md/name.ts';
import { MAX_LABEL_LENGTH, unreadableSkill, type SkillMetadata } from '../skill-md/parse.ts';
import type { PluginFiles } from './files.ts';
import { MANIFEST_FORMATS, ROOT_MANIFEST, type PluginFormat } from './formats.ts';
import { parseJson, placeOf, textAt, valuesOf, type JsonFile } from './json.ts';

export interface PluginManifest extends JsonFile {
  format: PluginFormat;
}

/** Reads each manifest that a plugin has. macOS and Windows find one in any letter case. */
export function readManifests({ paths, read }: PluginFiles): PluginManifest[] {
  const written = new Map(paths.map((path) => [path.toLowerCase(), path]));
  return [...MANIFEST_FORMATS].flatMap(([usual, format]) => {
    const path = written.get(usual);
    if (path === undefined) return [];
    const file = parseJson(path, read(path));
    return { ...file, format: isAgentPlugin(file) ? 'agent-plugins' : format };
  });
}

export function isAgentPlugin({ path, root }: JsonFile): boolean {
  const schema = textAt(root, '$schema') ?? '';
  return path === ROOT_MANIFEST && schema.startsWith('https://agent-plugins.org/');
}

/** Reads a plugin's name, description and version, each from the first manifest that has it. */
export function readPluginMetadata(files: PluginFiles): SkillMetadata {
  const manifests = readManifests(files);
  const [main, ...others] = manifests;
  if (!main) return unreadableSkill(finding('structure.no-manifest', {}));
  if (!isWhole(main)) return unreadableSkill(notJson(main));

  const [description, version] = ['description', 'version'].map((key) => fieldOf(manifests, key));
  const { findings, ...name } = readName(main);
  return {
    ...name,
    description: description?.text ?? '',
    descriptionPlace: description?.place,
    declaredVersion: version ? shorten(version.text, MAX_LABEL_LENGTH) : null,
    versionPlace: version?.place,
    findings: [
      ...findings,
      ...(description ? [] : [finding('manifest.no-description', { path: main.path })]),
      ...others.flatMap((other) => checkOther(other, name.name)),
    ],
  };
}

function isWhole({ root, faultLine }: JsonFile): boolean {
  return root?.type === 'object' && faultLine === undefined;
}

function notJson({ path, faultLine = 1 }: JsonFile): Finding {
  return finding('structure.manifest-not-json', { path, line: faultLine }, { path });
}

/** Finds the first manifest in which a key has some text. */
export function fieldOf(manifests: JsonFile[], key: string) {
  for (const manifest of manifests) {
    const [node, text] = [valuesOf(manifest.root, key).at(-1), textAt(manifest.root, key)?.trim()];
    if (node && text) return { text, place: placeOf(manifest, node) as Place };
  }
  return undefined;
}

/**
 * Agents allow names such as `acme.tools` and `Notion`. The registry keeps such a plugin under the
 * nearest name of its own, and leaves its files as they are.
 */
export function registryNameOf(written: string): string {
  return isValidName(written) || !/[a-z\d]/i.test(written) ? written : suggestName(written);
}

function readName(main: JsonFile) {
  const field = fieldOf([main], 'name');
  if (!field) {
    const { path } = main;
    return { name: '', findings: [finding('structure.manifest-no-name', { path }, { path })] };
  }
  const [{ text: written, place }, name] = [field, registryNameOf(field.text)];
  const findings: Finding[] = [];
  if (!isValidName(name)) {
    const values = { name, limit: LIMITS.nameLength, suggestion: 'my-plugin' };
    findings.push(finding('structure.name-invalid', place, values));
  } else if (name !== written) findings.push(finding('manifest.name', place, { written, name }));
  return { name: shorten(name, MAX_LABEL_LENGTH), namePlace: place, findings };
}

/** A fault in a further manifest costs one agent the plugin, and so is no error. */
function checkOther(other: JsonFile, name: string): Finding[] {
  if (!isWhole(other)) return [{ ...notJson(other), level: 'warning' }];
  const own = fieldOf([other], 'name');
  if (!own || registryNameOf(own.text) === name) return [];
  return [finding('manifest.other-name', own.place, { written: own.text, name })];
}

/** Replaces the name in a manifest, and leaves every other byte alone. */
export function renameManifest(text: string, name: string): string {
  const node = valuesOf(parseJson('', text).root, 'name').at(-1);
  if (!node) return text;
  return text.slice(0, node.offset) + JSON.stringify(name) + text.slice(node.offset + node.length);
}

export function writeManifest(fields: Record<string, unknown>): string {
  return `${JSON.stringify(fields, null, 2)}\n`;
}
