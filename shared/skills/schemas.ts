import { z } from 'zod';
import { flagSchema, searchParameter, timeSchema } from '../api/fields.ts';
import { listQuery } from '../api/list.ts';
import { actorSchema } from '../audit/routes.ts';
import { fileChangeSchema, manifestEntrySchema } from '../files/manifest.ts';
import { metaSchema } from '../submissions/schemas.ts';

export const skillSchema = z.object({
  id: z.string(),
  name: z.string(),
  description: z.string().describe('From the latest version'),
  declaredVersion: z.string().nullable(),
  latestVersion: z.int(),
  publishedVersion: z.int().nullable(),
  createdAt: timeSchema,
  updatedAt: timeSchema,
});

/** A copy of where a version came from, so that it outlives the submission and the key. */
const originSchema = z.discriminatedUnion('kind', [
  z.object({
    kind: z.literal('submission'),
    submissionId: z.string(),
    itemId: z.string(),
    submitter: actorSchema,
    message: z.string(),
    meta: metaSchema,
  }),
]);

export const versionSchema = z.object({
  version: z.int(),
  description: z.string(),
  declaredVersion: z.string().nullable(),
  digest: z.string().describe('SHA-256 over the paths, hashes and executable bits'),
  origin: originSchema,
  author: actorSchema.describe('Who approved or saved it'),
  createdAt: timeSchema,
});

export const versionDetailSchema = versionSchema.extend({ files: z.array(manifestEntrySchema) });

export const versionComparisonSchema = z.object({
  from: z.int(),
  to: z.int(),
  files: z.array(fileChangeSchema),
});

export const skillQuerySchema = listQuery(['name', 'updated_at', 'created_at'], 'asc').extend({
  q: searchParameter,
  name: z.string().optional().describe('An exact name'),
  published: flagSchema.optional(),
});

export const versionQuerySchema = listQuery(['version'], 'desc');

export type Skill = z.infer<typeof skillSchema>;
export type Origin = z.infer<typeof originSchema>;
export type Version = z.infer<typeof versionSchema>;
export type VersionDetail = z.infer<typeof versionDetailSchema>;
export type VersionComparison = z.infer<typeof versionComparisonSchema>;
export type SkillQuery = z.infer<typeof skillQuerySchema>;
export type VersionQuery = z.infer<typeof versionQuerySchema>;
