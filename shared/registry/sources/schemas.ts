import { z } from 'zod';
import { actorSchema } from '#shared/platform/actor.ts';
import { nameSchema, searchParameter, timeSchema } from '#shared/platform/api/fields.ts';
import { listQuery } from '#shared/platform/api/list.ts';
import { errorBodySchema } from '#shared/platform/errors/app-error.ts';
import { LIMITS, MAX_REASON_LENGTH } from '#shared/platform/limits.ts';
import { cardSchema } from '../capabilities/card.ts';
import { findingCountsSchema, findingSchema } from '../findings/finding.ts';
import { kindSchema } from '../kinds/kind.ts';
import { itemStatusSchema } from '../submissions/schemas.ts';
import { SOURCE_LIMITS } from './limits.ts';
import { sourceLicenceSchema } from './upstream.ts';

const namesSchema = z
  .array(z.string().trim().min(1).max(LIMITS.pathBytes))
  .max(SOURCE_LIMITS.entries);

/** What to read. These fields are the same in a preview, a new source and a member's request. */
const wantedSchema = z.strictObject({
  url: z
    .string()
    .trim()
    .min(1)
    .max(2000)
    .describe(
      '`owner/repo`, an https or ssh address, a link to a folder, a well-known index, or a local repository',
    ),
  ref: z
    .string()
    .trim()
    .max(250)
    .nullish()
    .describe(
      'A branch, a tag, a tag pattern such as `v1.*`, or a commit. Else the default branch.',
    ),
  include: namesSchema
    .nullish()
    .describe('The names or folders to take. Without it all is taken, also what is added later.'),
  plugins: z.boolean().optional().describe('False takes the skills out of plugins, one by one'),
});

const tokenSchema = z
  .string()
  .trim()
  .max(4000)
  .describe('A token, or `user:password`. Answers mask it, and an empty one removes it.');
const intervalSchema = z
  .int()
  .min(0)
  .max(24 * 30)
  .describe('Hours between checks. With 0 it is checked only when asked.');
const skipSchema = namesSchema.describe(
  'Names to pass over as they are now. Each arrives for review when it next changes.',
);

export const previewRequestSchema = wantedSchema.omit({ include: true }).extend({
  token: tokenSchema.optional(),
  sourceId: z.string().optional().describe('A source of this address, whose token is to be used'),
  cardsFor: namesSchema
    .optional()
    .describe('The names to check and make cards for. By default all; with none it is quick.'),
});

export const newSourceSchema = wantedSchema.extend({
  name: nameSchema.optional(),
  token: tokenSchema.optional(),
  skip: skipSchema.optional(),
  intervalHours: intervalSchema.optional(),
  requestId: z.string().optional().describe("The member's request that this grants"),
});

export const sourceChangesSchema = newSourceSchema
  .omit({ plugins: true })
  .extend({
    enabled: z.boolean(),
    take: namesSchema.describe('Names that were skipped, and are wanted after all'),
  })
  .partial();

const noticeSchema = z.object({
  reason: z
    .enum(['submodule', 'link', 'namesake', 'unreadable', 'missing', 'elsewhere'])
    .describe(
      'A submodule, a link that leads nowhere, another folder of the same name, a listed entry that could not be read, a name in `include` that is not there, or a plugin that a marketplace lists in another repository',
    ),
  path: z.string(),
});

const placeSchema = z.object({
  type: z.enum(['git', 'index']),
  url: z.string().describe('Without any credential'),
  link: z.string().nullable().describe('An http or https page that shows it'),
  name: z.string(),
  ref: z.string().nullable().describe('What is followed. Null is the default branch.'),
  path: z.string().describe('The one folder that is read, or empty for all'),
  plugins: z.boolean(),
  refName: z.string().nullable().describe('The branch or tag that was last read'),
  commit: z.string().nullable(),
  notices: z.array(noticeSchema).describe('What it holds and was not taken. The first 100.'),
});

export const sourceSchema = placeSchema.extend({
  id: z.string(),
  include: z.array(z.string()).nullable(),
  token: z.string().describe('A mask, or empty'),
  usesHost: z
    .boolean()
    .describe("Added by the owner, and so read with this computer's git settings and keys"),
  enabled: z.boolean().describe('False while it is paused'),
  intervalHours: z.int(),
  checkedAt: timeSchema.nullable().describe('When it was last read to the end'),
  changedAt: timeSchema.nullable().describe('When it last brought something to review'),
  nextCheckAt: timeSchema.nullable(),
  progress: z
    .object({ done: z.int(), total: z.int() })
    .nullable()
    .describe('While changes come in'),
  error: errorBodySchema.shape.error.nullable().describe('Why the last check failed'),
  counts: z.object({
    entries: z.int(),
    followed: z.int(),
    pending: z.int(),
    decisions: z.int(),
    news: z.int().describe('Unticked entries that are new or changed since `include` was set'),
  }),
  removed: z.array(z.string()).describe('What upstream removed, and awaits a decision'),
  createdBy: actorSchema,
  createdAt: timeSchema,
});

export const syncedSourceSchema = sourceSchema.extend({
  removed: z
    .array(z.string())
    .describe('What this sync found removed, and what still awaits a decision'),
  arrived: z
    .array(
      z.object({ id: z.string(), kind: kindSchema, name: z.string(), status: itemStatusSchema }),
    )
    .describe('The items that this sync made. `unchanged` is one that the library has already.'),
  moved: z.array(z.object({ name: z.string(), from: z.string(), to: z.string() })),
});

const foundSchema = z.object({
  kind: kindSchema,
  name: z.string(),
  path: z.string(),
  description: z.string(),
  licence: sourceLicenceSchema,
});

export const previewSchema = placeSchema.extend({
  include: z.array(z.string()).nullable().describe('The names that the address itself picks'),
  followedBy: z.array(z.string()).describe('The ids of the sources that read the same already'),
  branches: z.array(z.string()).describe('The first 200'),
  tags: z.array(z.string()).describe('The highest 200'),
  entries: z.array(
    foundSchema.extend({
      fileCount: z.int(),
      size: z.int(),
      inLibrary: z.boolean().describe('The library has something of this name'),
      report: z
        .object({
          ...cardSchema.shape,
          checks: z.array(findingSchema),
          findingCounts: findingCountsSchema.describe('With an error, it cannot be approved'),
        })
        .nullable()
        .describe('Null unless `cardsFor` asks for it'),
    }),
  ),
});

export const entrySchema = foundSchema.extend({
  link: z.string().nullable(),
  followed: z.boolean(),
  news: z
    .enum(['new', 'changed'])
    .nullable()
    .describe('For an unticked entry: what happened since `include` was last set'),
  item: z
    .object({ id: z.string(), status: itemStatusSchema })
    .nullable()
    .describe('The last that it brought. Null if it is unticked or skipped.'),
  skill: z
    .object({ id: z.string(), name: z.string(), publishedVersion: z.int().nullable() })
    .nullable()
    .describe('What it is in the library'),
});

export const DECISION_CHOICES = {
  removed: ['keep', 'unpublish', 'recall'],
  licence: ['keep', 'unpublish'],
  rewritten: ['keep', 'pause'],
} as const;

export const decisionDetailsSchema = z.discriminatedUnion('type', [
  z.object({
    type: z.literal('removed'),
    name: z.string(),
    path: z.string(),
    commit: z
      .object({
        id: z.string(),
        subject: z.string(),
        author: z.string(),
        link: z.string().nullable(),
      })
      .nullable()
      .describe('The one that removed it, if that is known'),
  }),
  z.object({ type: z.literal('licence'), from: sourceLicenceSchema, to: sourceLicenceSchema }),
  z.object({
    type: z.literal('rewritten'),
    from: z.string().describe('The commit of the last sync, which the new one does not come from'),
    to: z.string(),
  }),
]);

export const decisionSchema = z.object({
  id: z.string(),
  source: z.object({ id: z.string(), name: z.string() }),
  details: decisionDetailsSchema,
  skills: z
    .array(z.object({ id: z.string(), name: z.string(), publishedVersion: z.int().nullable() }))
    .describe('What it concerns in the library. None for a rewritten history.'),
  createdAt: timeSchema,
});

export const choiceSchema = z.strictObject({
  choice: z
    .enum(['keep', 'unpublish', 'recall', 'pause'])
    .describe(
      '`keep` changes nothing. `recall` takes every published version back, from machines too. `pause` stops the checks, and withdraws what waits.',
    ),
  reason: z.string().trim().max(MAX_REASON_LENGTH).optional().describe('Shown with a recall'),
});

export const newRequestSchema = wantedSchema.extend({
  note: z.string().trim().max(MAX_REASON_LENGTH).optional(),
});

export const requestSchema = z.object({
  id: z.string(),
  url: z.string(),
  ref: z.string().nullable(),
  include: z.array(z.string()).nullable(),
  plugins: z.boolean(),
  note: z.string(),
  requester: actorSchema,
  status: z.enum(['open', 'granted', 'declined']),
  answer: z.string().describe('Why it was declined'),
  sourceId: z.string().nullable(),
  createdAt: timeSchema,
});

export const sourceQuerySchema = listQuery(['name', 'created_at'], 'asc').extend({
  q: searchParameter.describe('Text in the name or the address'),
});
export const decisionQuerySchema = z.object({
  sourceId: z.string().optional(),
  skillId: z.string().optional(),
});
export const requestQuerySchema = listQuery(['created_at'], 'desc').extend({
  status: requestSchema.shape.status.optional(),
});

export type Source = z.infer<typeof sourceSchema>;
export type SyncedSource = z.infer<typeof syncedSourceSchema>;
export type NewSource = z.infer<typeof newSourceSchema>;
export type SourceChanges = z.infer<typeof sourceChangesSchema>;
export type SourceQuery = z.infer<typeof sourceQuerySchema>;
export type SourceNotice = z.infer<typeof noticeSchema>;
export type SourceEntry = z.infer<typeof entrySchema>;
export type PreviewRequest = z.infer<typeof previewRequestSchema>;
export type SourcePreview = z.infer<typeof previewSchema>;
export type SourceDecision = z.infer<typeof decisionSchema>;
export type DecisionDetails = z.infer<typeof decisionDetailsSchema>;
export type DecisionQuery = z.infer<typeof decisionQuerySchema>;
export type Choice = z.infer<typeof choiceSchema>;
export type NewSourceRequest = z.infer<typeof newRequestSchema>;
export type SourceRequest = z.infer<typeof requestSchema>;
export type RequestQuery = z.infer<typeof requestQuerySchema>;
