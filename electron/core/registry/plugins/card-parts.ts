import { hash } from 'node:crypto';
import type { SkillFile } from '#shared/platform/files/manifest.ts';
import { shorten } from '#shared/platform/template.ts';
import { maskSecrets } from '#shared/registry/checks/collector.ts';
import { withoutSecretsOf } from '#shared/registry/checks/plugin-servers.ts';
import { mainFileOf } from '#shared/registry/kinds/kind.ts';
import { asPrefix, resolvePath } from '#shared/registry/plugins/files.ts';
import type { HookPart, PluginPart, ServerPart } from '#shared/registry/plugins/part-types.ts';
import { readPlugin } from '#shared/registry/plugins/parts.ts';
import type { CardPart } from '#shared/registry/plugins/schemas.ts';

type File = SkillFile & { bytes: Buffer };

const MAX_DESCRIPTION_LENGTH = 300;
const LANGUAGE_OF_PROMPTS = 'prompt';
const LANGUAGE_OF_CONFIGURATION = 'agent-configuration';

/**
 * Reads the parts for a card, if the files have a plugin's manifest. `languages` says how to read
 * the files that are parts, since a manifest may put them anywhere.
 */
export function readCardParts(files: File[]) {
  const languages = new Map<string, string>();
  if (!mainFileOf('plugin', files)) return { parts: undefined, languages };
  const byPath = new Map(files.map((file) => [file.path, file]));
  function read(path: string) {
    const file = byPath.get(path);
    return file && !file.binary ? file.bytes.toString() : undefined;
  }
  const { parts } = readPlugin({ paths: [...byPath.keys()], read });
  for (const part of parts) {
    if ('config' in part) languages.set(part.path, LANGUAGE_OF_CONFIGURATION);
    else if ('description' in part && /\.md$/i.test(part.path)) {
      languages.set(part.path, LANGUAGE_OF_PROMPTS);
    }
  }
  return { parts: parts.map((part) => describe(part, byPath)), languages };
}

function describe(part: PluginPart, files: Map<string, File>): CardPart {
  const { type, path, line, formats } = part;
  const digest = hash('sha256', JSON.stringify(contentOf(part, files)));
  const common = { type, name: shorten(part.name), path, line, formats, digest };
  if ('config' in part) return { ...common, ...describeStarted(part) };
  if (!('description' in part)) return common;
  const globs = 'globs' in part && part.globs.length > 0 ? part.globs : undefined;
  return { ...common, description: shorten(part.description, MAX_DESCRIPTION_LENGTH), globs };
}

/** A command is never shortened, since its end is as able to do harm as its start. */
function describeStarted(part: HookPart | ServerPart) {
  const mask = (text: string | undefined) => text && maskSecrets(withoutSecretsOf(part, text));
  const { env, headers } = part.config;
  const variables = [env, headers].flatMap((table) =>
    Object.keys(table instanceof Object ? table : {}),
  );
  return {
    ...(part.type === 'hook' && {
      event: part.event,
      matcher: part.matcher,
      prompt: mask(part.prompt),
    }),
    command: mask(part.command),
    url: mask(part.url),
    variables: variables.length > 0 ? variables : undefined,
  };
}

/** Lists all that a part's behaviour depends on, as far as its own words show. */
function contentOf(part: PluginPart, files: Map<string, File>): unknown[] {
  const factsOf = (file: File | undefined) =>
    file ? [file.path, file.sha256, file.executable] : [];
  const under = (prefix: string) =>
    [...files.values()]
      .flatMap((file) => (file.path.startsWith(prefix) ? factsOf(file).join() : []))
      .sort();
  if (part.type === 'skill') return under(asPrefix(part.folder));
  if (part.type === 'extension') return under(part.path.replace(/[^/]+$/, ''));
  if (!('config' in part)) {
    return part.line
      ? [part.name, 'content' in part && part.content]
      : factsOf(files.get(part.path));
  }
  const words = part.command?.replaceAll('"', '').split(/[\s';&|<>()=]+/) ?? [];
  const named = words.map((word) =>
    files.get(resolvePath(word.replace(/^\$(\w+)/, '${$1}')) ?? ''),
  );
  const when = part.type === 'hook' ? [part.event, part.matcher] : [];
  return [...when, part.formats, part.config, part.command, part.url, named.flatMap(factsOf)];
}
