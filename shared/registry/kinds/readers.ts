import { SKILL_FILE } from '#shared/platform/files/manifest.ts';
import type { PluginFiles } from '../plugins/files.ts';
import { readPluginMetadata, renameManifest } from '../plugins/manifest.ts';
import { pluginInstructionsOf, pluginPromptsOf, pluginSkillsOf } from '../plugins/instructions.ts';
import { bodyOf } from '../skill-md/frontmatter.ts';
import { parseSkillMd, type SkillMetadata } from '../skill-md/parse.ts';
import { renameSkillMd } from '../skill-md/rename.ts';
import type { Kind } from './kind.ts';

/** A file that an agent gives to its model. A rule is loaded whole; of the others, only the name and description are. */
export interface Prompt {
  path: string;
  name: string;
  description: string;
  isAlwaysLoaded: boolean;
}

export interface InnerSkill extends Pick<
  SkillMetadata,
  'name' | 'description' | 'namePlace' | 'descriptionPlace'
> {
  folder: string;
}

interface KindReader {
  /** Reads the name, description and declared version, with what is wrong with them. */
  metadataOf(files: PluginFiles): SkillMetadata;
  /** Gives one of the kind's main files another name, and changes nothing else. */
  rename(text: string, name: string): string;
  /** The text that a search looks through. */
  instructionsOf(files: PluginFiles): string;
  promptsOf(files: PluginFiles, metadata: SkillMetadata): Prompt[];
  /** The skills that an agent gets from it, each with its folder. The folder is empty for the top. */
  skillsOf(files: PluginFiles, metadata: Pick<SkillMetadata, 'name' | 'description'>): InnerSkill[];
}

/** How each kind's files are read. Its checks are in `checks/checks.ts`. */
export const KIND_READERS: Record<Kind, KindReader> = {
  skill: {
    metadataOf: ({ read }) => parseSkillMd(read(SKILL_FILE) ?? ''),
    rename: renameSkillMd,
    instructionsOf: ({ read }) => bodyOf(read(SKILL_FILE) ?? ''),
    promptsOf: (_files, { name, description }) => [
      { path: SKILL_FILE, name, description, isAlwaysLoaded: false },
    ],
    skillsOf: (_files, metadata) => [{ ...metadata, folder: '' }],
  },
  plugin: {
    metadataOf: readPluginMetadata,
    rename: renameManifest,
    instructionsOf: pluginInstructionsOf,
    promptsOf: pluginPromptsOf,
    skillsOf: pluginSkillsOf,
  },
};
