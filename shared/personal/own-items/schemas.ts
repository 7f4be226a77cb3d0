import { z } from 'zod';
import { newServerSchema, serverChangesSchema, serverSchema } from '#shared/mcp/servers/schemas.ts';
import { nameSchema, searchParameter } from '#shared/platform/api/fields.ts';
import { listQuery } from '#shared/platform/api/list.ts';
import { skillNameSchema } from '#shared/platform/api/skill-name.ts';
import { FIELD_PROBLEMS } from '#shared/platform/errors/field-messages.ts';
import { ENTRY_LIMITS } from '#shared/platform/limits.ts';
import {
  descriptionSchema,
  expectedRevisionSchema,
  iconSchema,
  revisedShape,
  textSchema,
} from '#shared/registry/catalog/entries.ts';
import { proposalSchema } from './proposal.ts';

/** The value of a list's `scope` that asks for personal items. */
export const PERSONAL = 'personal';

const workspaceIdSchema = z.string().describe('Empty for the personal library');

export const ownItemSchema = z.object({
  id: z.string(),
  name: z.string(),
  description: z.string(),
  workspaceId: workspaceIdSchema,
  workspaceName: z.string(),
  author: z.object({ id: z.string(), name: z.string() }),
  source: z
    .object({
      id: z.string(),
      name: z.string(),
      hasChanged: z.boolean().describe('Since the copy was made or updated'),
      isSkipped: z.boolean().describe('And that update was skipped'),
    })
    .nullable()
    .describe('What it was copied from, while that is in the catalog'),
  ...revisedShape,
});

export const ownQuerySchema = listQuery(['name', 'updated_at', 'created_at'], 'asc').extend({
  q: searchParameter,
  scope: z.string().optional().describe(`\`${PERSONAL}\`, or a workspace’s id`),
  sourceId: z.string().optional().describe('Only the copies of this catalog entry'),
});

const placed = { workspaceId: workspaceIdSchema.optional() };
const changing = {
  workspaceId: workspaceIdSchema
    .optional()
    .describe(
      'Moves it. Only its author may. A server that leaves a workspace loses its credentials.',
    ),
  expectedRevision: expectedRevisionSchema,
};

const skillFields = z.strictObject({
  name: z.string().trim().toLowerCase().pipe(skillNameSchema),
  description: z
    .string()
    .trim()
    .min(1)
    .max(ENTRY_LIMITS.triggerLength)
    .describe('Tells an agent when to use it'),
  icon: iconSchema.optional(),
  instructions: textSchema,
});

export const skillSchemas = {
  name: skillFields.shape.name,
  created: skillFields.extend(placed),
  changes: skillFields.partial().extend({
    ...changing,
    keepRecalled: z
      .boolean()
      .optional()
      .describe('Offers a copy to agents again in spite of its `recall`'),
  }),
  item: ownItemSchema.extend({
    icon: z.string(),
    instructions: z.string(),
    proposal: proposalSchema.nullable().describe('The latest proposal to the catalog'),
    recall: z
      .object({ name: z.string(), version: z.int(), reason: z.string(), isKept: z.boolean() })
      .nullable()
      .describe('Of the version that it was made from. No agent gets it unless it is kept.'),
  }),
};

const promptFields = z.strictObject({
  name: nameSchema,
  description: descriptionSchema.optional(),
  content: textSchema,
});

export const promptSchemas = {
  name: nameSchema,
  created: promptFields.extend(placed),
  changes: promptFields.partial().extend(changing),
  item: ownItemSchema.extend({ content: z.string(), variables: z.array(z.string()) }),
};

/**
 * Members' own servers lack these fields, since they run no program and Skilldesk calls them only
 * when asked.
 */
const NOT_FOR_MEMBERS = {
  command: true,
  args: true,
  cwd: true,
  env: true,
  toolRefreshIntervalMs: true,
} as const;
const transport = z.enum(['http', 'sse'], FIELD_PROBLEMS.library_http_only).optional();

export const serverSchemas = {
  name: nameSchema,
  created: newServerSchema
    .omit(NOT_FOR_MEMBERS)
    .required({ url: true })
    .extend({ ...placed, transport }),
  changes: serverChangesSchema.omit(NOT_FOR_MEMBERS).extend({ ...changing, transport }),
  item: serverSchema.extend(ownItemSchema.shape),
};

export const leftBehindSchema = z
  .array(z.string())
  .describe('The files of a catalog skill, which a private one cannot hold');

export const sourceUpdateSchema = z.object({
  digest: z.string(),
  before: z.string().describe('The copy now, as one document'),
  after: z.string().describe('The copy once it is updated, with any conflicts marked'),
  fields: z.record(z.string(), z.unknown()).describe('The same as `after`, field by field'),
  conflicts: z
    .array(z.object({ field: z.string(), marked: z.string() }))
    .describe('The texts of a skill or a prompt in which both sides changed the same lines'),
  replacesEdits: z
    .boolean()
    .describe(
      'A server’s setting that both sides changed is replaced, or it loses its credentials',
    ),
  leftBehind: leftBehindSchema,
});

export const takeUpdateSchema = z.strictObject({
  digest: z.string().describe('Of the update that was shown'),
  skip: z
    .boolean()
    .optional()
    .describe('Leaves the copy as it is, and marks this update as skipped'),
  resolutions: z
    .array(z.strictObject({ field: z.string(), text: z.string() }))
    .optional()
    .describe('For each of the `conflicts`, the whole text without its markers'),
});

export type OwnItem = z.infer<typeof ownItemSchema>;
export type OwnQuery = z.infer<typeof ownQuerySchema>;
export type OwnSkill = z.infer<typeof skillSchemas.item>;
export type SourceUpdate = z.infer<typeof sourceUpdateSchema>;
export type TakeUpdate = z.infer<typeof takeUpdateSchema>;
