import { z } from 'zod';
import { skillNameSchema } from '#shared/platform/api/skill-name.ts';
import { fileSchema, sha256Schema } from '#shared/platform/files/manifest.ts';
import { INSTALL_LIMITS } from '#shared/platform/limits.ts';
import { findingSchema } from '#shared/registry/findings/finding.ts';
import { recordedSourceSchema } from '#shared/registry/sources/upstream.ts';
import { pathSchema } from './schemas.ts';

const sourceSchema = z.object({
  path: pathSchema,
  label: z.string().default(''),
  digest: sha256Schema.nullable().describe('Of the folder as it was read; null in a zip'),
});

/** Some files that could be adopted, and every place in which they were found. */
export const candidateSchema = z.object({
  digest: z
    .string()
    .nullable()
    .describe('Its stored files, for an hour. Null if they cannot be kept.'),
  writtenName: z.string(),
  name: z.string().describe('The nearest valid one, or the one that it was adopted under'),
  isValid: z.boolean().describe('It is, or would be under a valid name'),
  isKnown: z.boolean().describe('The library has a version with exactly these files'),
  namesake: z.object({ id: z.string(), latestVersion: z.int() }).nullable(),
  checks: z.array(findingSchema),
  files: z.array(fileSchema),
  sources: z.array(sourceSchema),
  installedFrom: recordedSourceSchema
    .optional()
    .describe('As a lock file of the `skills` CLI says'),
});

export const adoptionSchema = z.strictObject({
  publish: z.boolean().default(true),
  skills: z
    .array(
      z.strictObject({
        digest: sha256Schema,
        name: skillNameSchema,
        expectedVersion: z
          .int()
          .optional()
          .describe('Makes it the next version of the skill of that name'),
        sources: z.array(sourceSchema).default([]),
      }),
    )
    .min(1)
    .max(INSTALL_LIMITS.skillsAtOnce),
});

export const adoptedSchema = z.object({
  submissionId: z.string().nullable().describe('Null if the library had them all'),
  skills: z.array(z.object({ id: z.string(), name: z.string(), version: z.int() })),
  pending: z
    .array(z.object({ itemId: z.string(), name: z.string() }))
    .describe('Those left for review, since they would undo, bring back or replace something'),
});

export type Candidate = z.infer<typeof candidateSchema>;
export type Adoption = z.infer<typeof adoptionSchema>;
export type Adopted = z.infer<typeof adoptedSchema>;
