import { z } from 'zod';
import { FIELD_PROBLEMS } from '../errors/field-messages.ts';

export const SKILL_FILE = 'SKILL.md';

export const sha256Schema = z.string().regex(/^[\da-f]{64}$/, FIELD_PROBLEMS.sha256);

export const manifestEntrySchema = z.object({
  path: z.string(),
  sha256: z.string(),
  size: z.int(),
  executable: z.boolean(),
});

/** A manifest entry with what is known of its content without reading it. */
export const fileSchema = manifestEntrySchema.extend({
  binary: z.boolean().describe('Not UTF-8 text'),
  shebang: z.boolean(),
});

export const fileChangeSchema = z.object({
  path: z.string(),
  change: z.enum(['added', 'modified', 'removed', 'unchanged']),
  before: fileSchema.nullable(),
  after: fileSchema.nullable(),
  patch: z.string().optional().describe('A unified diff, for text files of modest size'),
});

export type ManifestEntry = z.infer<typeof manifestEntrySchema>;
export type SkillFile = z.infer<typeof fileSchema>;
export type FileChange = z.infer<typeof fileChangeSchema>;

/**
 * Paths are sorted by code unit, so that the order, and with it a manifest's digest, is the same in
 * every locale.
 */
export function sortByPath<Entry extends { path: string }>(entries: Entry[]): Entry[] {
  return entries.toSorted((a, b) => Number(a.path > b.path) - Number(a.path < b.path));
}

export function compareManifests(before: SkillFile[], after: SkillFile[]): FileChange[] {
  const previous = new Map(before.map((file) => [file.path, file]));
  const next = new Map(after.map((file) => [file.path, file]));
  const paths = new Set([...previous.keys(), ...next.keys()]);
  const changes = [...paths].map((path) => {
    const sides = { before: previous.get(path) ?? null, after: next.get(path) ?? null };
    return { path, change: changeBetween(sides.before, sides.after), ...sides };
  });
  return sortByPath(changes);
}

function changeBetween(before: SkillFile | null, after: SkillFile | null): FileChange['change'] {
  if (!before) return 'added';
  if (!after) return 'removed';
  const same = before.sha256 === after.sha256 && before.executable === after.executable;
  return same ? 'unchanged' : 'modified';
}

export function fileNameOf(path: string): string {
  return path.slice(path.lastIndexOf('/') + 1);
}

/** Returns a path's extension in lower case and without the dot, or an empty string if it has none. */
export function extensionOf(path: string): string {
  const name = fileNameOf(path);
  const dot = name.lastIndexOf('.');
  return dot > 0 ? name.slice(dot + 1).toLowerCase() : '';
}

export const blobSchema = fileSchema.omit({ path: true, executable: true });

export type BlobFacts = z.infer<typeof blobSchema>;
