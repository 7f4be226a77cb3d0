import { z } from 'zod';
import { SKILL_FILE } from '#shared/platform/files/manifest.ts';
import { LIMITS } from '#shared/platform/limits.ts';
import { MANIFEST_PATHS } from '../plugins/formats.ts';

/**
 * What the registry keeps. Both kinds are rows of the same tables and take the same path through
 * review. Each has names of its own, so a plugin and a skill may both be called `pdf`.
 */
export const kindSchema = z.enum(['skill', 'plugin']);

export type Kind = z.infer<typeof kindSchema>;

/** All that it takes to find a skill or a plugin. */
export interface Named {
  kind: Kind;
  name: string;
}

interface KindFacts {
  /** The name of the kind's folder in an export, and of its place in the Library. */
  plural: string;
  /** The files that say what it is called, of which it must have one. The first that it has counts. */
  mainFiles: string[];
  /** The finding for files that have none of them. */
  lacksMainFile: 'structure.no-skill-file' | 'structure.no-manifest';
  maxFiles: number;
  maxBytes: number;
}

/** What differs by kind, as plain facts. `readers.ts` has what differs in reading the files. */
export const KINDS: Record<Kind, KindFacts> = {
  skill: {
    plural: 'skills',
    mainFiles: [SKILL_FILE],
    lacksMainFile: 'structure.no-skill-file',
    maxFiles: LIMITS.skillFiles,
    maxBytes: LIMITS.skillBytes,
  },
  plugin: {
    plural: 'plugins',
    mainFiles: MANIFEST_PATHS,
    lacksMainFile: 'structure.no-manifest',
    maxFiles: LIMITS.pluginFiles,
    maxBytes: LIMITS.pluginBytes,
  },
};

/** Names a folder where both kinds lie side by side, as in an export. No skill's name has a dot. */
export function folderNameOf({ kind, name }: Named): string {
  return kind === 'skill' ? name : `${name}.${kind}`;
}

export function isMainFile(kind: Kind, path: string): boolean {
  return KINDS[kind].mainFiles.includes(path);
}

export function isAnyMainFile(path: string): boolean {
  return kindSchema.options.some((kind) => isMainFile(kind, path));
}

export function mainFileOf(kind: Kind, files: { path: string }[]): string | undefined {
  return KINDS[kind].mainFiles.find((main) => files.some(({ path }) => path === main));
}

/** The kind that some files look like, where no row says. With a SKILL.md on top they are a skill. */
export function likelyKindOf(files: { path: string }[]): Kind {
  return kindSchema.options.find((kind) => mainFileOf(kind, files)) ?? 'skill';
}
