import { z } from 'zod';
import { nameSchema, timeSchema } from '../api/fields.ts';
import { FIELD_PROBLEMS } from '../errors/field-catalog.ts';
import { sha256Schema } from '../files/manifest.ts';
import { selectionSchema } from '../library/schemas.ts';
import { INSTALL_LIMITS } from '../limits.ts';
import { skillNameSchema } from '../skill-md/name.ts';

export const INSTALL_TOKEN_PREFIX = 'sd_install_';
/** It tells a token for one skill from others even after it has expired and been deleted. */
export const SKILL_TOKEN_PREFIX = `${INSTALL_TOKEN_PREFIX}skill_`;
const INSTALL_SCOPES = ['report', 'library'] as const;
/** Claude Code refuses `agent-skills`, and a user can have only one marketplace of a name. */
export const MARKETPLACE_NAME = 'skilldesk';

const scopesSchema = z
  .array(z.enum(INSTALL_SCOPES))
  .describe(
    'Beyond reading the published catalog: `report` says what is installed, and `library` offers the account’s own prompts and skills at /mcp. They work only in a header.',
  );

export const installTokenSchema = z.object({
  id: z.string(),
  name: z.string(),
  accountId: z.string().nullable(),
  holder: z.string().describe("The account's name, if it has one"),
  scopes: scopesSchema,
  skill: z.string().nullable().describe('The one skill that it reads. Null for the whole catalog.'),
  expiresAt: timeSchema.nullable(),
  createdAt: timeSchema,
  lastUsedAt: timeSchema.nullable(),
});

export const newInstallTokenSchema = z
  .strictObject({
    name: nameSchema,
    scopes: scopesSchema.optional().describe('By default `report`, or none with `skill`'),
    skill: skillNameSchema
      .optional()
      .describe('Makes a token that reads only this skill, under /t/TOKEN/s/NAME, for a day'),
  })
  .refine(({ skill, scopes }) => !skill || !scopes?.length, {
    path: ['scopes'],
    error: FIELD_PROBLEMS.scopes_of_skill,
  });

export const releaseSchema = z.object({
  name: z.string(),
  version: z.int(),
  digest: z.string().describe('SHA-256 over the paths, hashes and executable bits'),
  description: z.string(),
  starter: z.boolean(),
  tokenCost: z.int().describe('Of the name and description, which an agent always holds'),
});

export const recallSchema = z.object({
  name: z.string(),
  version: z.int(),
  digest: z.string(),
  reason: z.string(),
});

export const listedRecallSchema = recallSchema.extend({
  skillId: z.string().nullable().describe('Null once the skill is deleted for good'),
  recalledAt: timeSchema,
  machines: z.int().describe('How many have yet to replace it'),
});

export const machineCountRequestSchema = z.union([
  selectionSchema,
  z.strictObject({ trashed: z.literal(true).describe('Every skill in the trash') }),
]);

export const machineCountSchema = z.object({
  machines: z.int(),
  notRecalled: z.int().describe('Those of them with a version that is not recalled, and will stay'),
});

const many = <Item extends z.ZodType>(item: Item) =>
  z.array(item).max(INSTALL_LIMITS.skillsAtOnce).default([]);

export const wantedSchema = z.strictObject({
  skills: many(z.strictObject({ name: z.string(), version: z.int().min(1).optional() })),
  tags: many(z.string()).describe('Adds the skills that have any of these'),
  starter: z.boolean().default(false).describe('Adds the starter set'),
  held: many(sha256Schema).describe('Digests that are installed, to learn which are recalled'),
});

export const resolvedSchema = z.object({
  skills: z.array(releaseSchema.nullable()).describe('One for each asked for; null if not served'),
  tagged: z.array(releaseSchema),
  starter: z.array(releaseSchema),
  recalls: z.array(recallSchema),
});

export const reportSchema = z.strictObject({
  machine: nameSchema,
  place: z.string().max(500).describe('A project’s folder, or empty for the user’s own'),
  skills: many(z.strictObject({ name: skillNameSchema, digest: sha256Schema })),
});

export const holdingSchema = z.object({
  id: z.string(),
  holder: z.string().describe('Whose token reported it'),
  machine: z.string(),
  place: z.string(),
  version: z.int(),
  recalled: z.boolean().describe('The version is recalled, and has yet to be replaced here'),
  reportedAt: timeSchema,
});

export type InstallToken = z.infer<typeof installTokenSchema>;
export type NewInstallToken = z.infer<typeof newInstallTokenSchema>;
export type Release = z.infer<typeof releaseSchema>;
export type Recall = z.infer<typeof recallSchema>;
export type ListedRecall = z.infer<typeof listedRecallSchema>;
export type MachineCountRequest = z.infer<typeof machineCountRequestSchema>;
export type MachineCount = z.infer<typeof machineCountSchema>;
export type Wanted = z.infer<typeof wantedSchema>;
export type Resolved = z.infer<typeof resolvedSchema>;
export type Report = z.infer<typeof reportSchema>;
