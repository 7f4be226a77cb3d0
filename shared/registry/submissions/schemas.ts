import { z } from 'zod';
import { ITEM_STATUSES } from './status.ts';

export const itemStatusSchema = z.enum(ITEM_STATUSES);

export const metaSchema = z
  .record(z.string(), z.unknown())
  .describe('Where the push came from, in free fields such as repo, branch and commit');

export const resultSchema = z.object({
  action: z.enum(['create', 'overwrite']),
  skill: z.string().describe("The skill's name"),
  version: z.int(),
  published: z.boolean(),
  merged: z.boolean().optional().describe('True if newer changes were merged with the push'),
});

export const existingSchema = z
  .object({ version: z.int(), declaredVersion: z.string().nullable() })
  .describe('The latest version of the skill with the same name');

export const removedLineSchema = z.object({
  line: z.int().min(1).describe('Its number in the earlier file'),
  text: z.string().describe('How it begins'),
});

export const lineCommentSchema = z.object({
  path: z.string().describe("From the skill's folder"),
  line: z.int().min(1).nullable().describe('Null for the file as a whole, or for a removed line'),
  removed: removedLineSchema
    .optional()
    .describe('The line that it is about, if the push removes it'),
  text: z.string(),
});

export type Meta = z.infer<typeof metaSchema>;
