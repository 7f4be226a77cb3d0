import { SKILL_LIMITS } from '#shared/platform/limits.ts';
import { bodyOf } from '../skill-md/frontmatter.ts';
import type { PluginFiles } from './files.ts';
import { readPlugin } from './parts.ts';

/** Lists the parts that are instructions for a model. A rule for all files is always loaded. */
export function pluginPromptsOf(files: PluginFiles) {
  return readPlugin(files).parts.flatMap((part) =>
    'description' in part
      ? { ...part, isAlwaysLoaded: part.type === 'rule' && part.globs.length === 0 }
      : [],
  );
}

export function pluginSkillsOf(files: PluginFiles) {
  return readPlugin(files).parts.flatMap((part) => {
    const place = { path: part.path };
    return part.type === 'skill' ? { ...part, namePlace: place, descriptionPlace: place } : [];
  });
}

/** Every part's name and description come first, so that a long skill hides no other from a search. */
export function pluginInstructionsOf(files: PluginFiles): string {
  const { parts } = readPlugin(files);
  let text = parts
    .map((part) => ('description' in part ? `${part.name}: ${part.description}` : part.name))
    .join('\n');
  for (const { path } of parts.filter((part) => 'description' in part)) {
    if (text.length >= SKILL_LIMITS.searchedCharacters) break;
    text += `\n\n${bodyOf(files.read(path) ?? '')}`;
  }
  return text;
}
