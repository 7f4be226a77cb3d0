import { LIMITS } from '#shared/platform/limits.ts';
import type { PluginPart } from './part-types.ts';
import { readPlugin } from './parts.ts';
import type { ListedFile, ReadFile } from './tree.ts';
import { findUnits } from './units.ts';
import { countParts } from './words.ts';

const MAX_NAMED = 3;
const CONFIGURATION = /^(?!skills\/)(?:[^/]+\/){0,2}[^/]+\.json$/i;

/**
 * Says what the plugins among some files hold besides skills, as in "1 hook, 2 commands from the plugin notes". It
 * is undefined if they hold nothing else.
 */
export async function describeBeyondSkills<File extends ListedFile>(
  all: File[],
  read: ReadFile<File>,
): Promise<string | undefined> {
  const { units } = await findUnits(all, read, { plugins: true, skipsSkillNames: true });
  const [names, parts] = [new Array<string>(), new Array<PluginPart>()];
  for (const { name, files, written } of units.filter(({ kind }) => kind === 'plugin')) {
    // Counting needs no Markdown.
    const texts = new Map(written);
    for (const [path, file] of files) {
      if (texts.has(path) || !CONFIGURATION.test(path) || file.size > LIMITS.pluginJsonBytes) {
        continue;
      }
      texts.set(path, new TextDecoder().decode(await read(file)));
    }
    const paths = [...new Set([...files.keys(), ...texts.keys()])];
    const more = readPlugin({ paths, read: (path) => texts.get(path) }).parts.filter(
      ({ type }) => type !== 'skill',
    );
    if (more.length > 0) names.push(name);
    parts.push(...more);
  }
  if (names.length === 0) return undefined;
  const some = names.slice(0, MAX_NAMED).join(', ');
  const from =
    names.length > MAX_NAMED
      ? `${names.length} plugins, such as ${some}`
      : `the plugin${names.length > 1 ? 's' : ''} ${some}`;
  return `${countParts(parts)} from ${from}`;
}
