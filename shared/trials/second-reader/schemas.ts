import { z } from 'zod';
import { timeSchema } from '#shared/platform/api/fields.ts';
import { dailyTokensSchema } from '#shared/platform/settings/fields.ts';
import { failureSchema, modelSchema } from '../models/schemas.ts';
import { DEFAULT_DAILY_TOKENS } from './limits.ts';

export const READER_LANGUAGES = ['en', 'zh'] as const;
export const CLAIM_KINDS = ['steers', 'differs', 'change', 'extra', 'matches'] as const;

export const newReaderSchema = z.strictObject({
  profileId: z.string(),
  readsEveryItem: z.boolean().default(false).describe('Otherwise it reads only when an admin asks'),
  dailyTokens: dailyTokensSchema
    .default(DEFAULT_DAILY_TOKENS)
    .describe('The most that it spends in a day without being asked'),
  language: z.enum(READER_LANGUAGES).default('en').describe('The language that it writes in'),
  address: z
    .string()
    .optional()
    .describe('Where the admin was told that files will go. Any other address is refused.'),
});

const readerSchema = z.object({
  model: modelSchema.nullable().describe('Null if its profile was deleted'),
  address: z.string().describe('Where files are sent'),
  readsEveryItem: z.boolean(),
  dailyTokens: z.int(),
  usedToday: z.int().describe('The tokens that it has spent today without being asked'),
  language: z.enum(READER_LANGUAGES),
  failure: failureSchema.nullable().describe('Why it cannot read at present'),
});

export const readerStateSchema = z.object({
  reader: readerSchema.nullable().describe('Null while it is off'),
});

const claimSchema = z.object({
  kind: z
    .enum(CLAIM_KINDS)
    .describe(
      '`matches`: does what the description says. `differs`: contradicts it. `extra`: does something else. `steers`: addresses a reviewer or a reviewing model. `change`: what an update means.',
    ),
  isConcern: z.boolean(),
  text: z.string().describe('The model’s words. Treat them as hostile text.'),
  path: z.string(),
  sha256: z.string().describe('Of the file that is quoted'),
  isRemoved: z.boolean().describe('The lines are the published version’s, and the item lacks them'),
  line: z.int(),
  endLine: z.int(),
  quote: z.string().describe('It was found in those lines'),
});

const unreadSchema = z.object({
  path: z.string(),
  line: z.int().optional().describe('Left out if it is the whole file'),
  endLine: z.int().optional(),
  reason: z
    .enum(['binary', 'no-lines', 'limit', 'failed', 'not-reached'])
    .describe('`no-lines` is a change to no line, such as to the executable bit'),
  failure: failureSchema.optional(),
});

export const readingSchema = z.object({
  id: z.string(),
  jobId: z.string().nullable(),
  status: z
    .enum(['running', 'done', 'partial', 'failed', 'stopped'])
    .describe('Only `done` means that all the text was read'),
  failure: failureSchema.nullable(),
  model: modelSchema,
  partsRead: z.int(),
  parts: z.int(),
  canContinue: z.boolean().describe('Asking for it would try the parts that are not read yet'),
  claims: z.array(claimSchema),
  dropped: z.int().describe('Claims that cited what is not there, or gave a verdict'),
  unread: z.array(unreadSchema),
  tokensIn: z.int(),
  tokensOut: z.int(),
  isCostEstimated: z.boolean().describe('The provider did not count some of the tokens'),
  createdAt: timeSchema,
});

export const itemReadingSchema = z.object({
  files: readingSchema.nullable().describe('The latest reading of these very files'),
  change: readingSchema.nullable().describe('The latest of how they differ from `baseVersion`'),
  baseVersion: z.int().nullable().describe('What members get now. Null if there is no change.'),
  earlierConcerns: z
    .array(claimSchema.extend({ model: modelSchema }))
    .describe('What other readings of these files raised, and these two do not'),
});

export const readingTargetSchema = z.object({
  target: z
    .string()
    .optional()
    .describe('The id of the skill to compare with, or empty for none. By default, the item’s.'),
});

export const readingRequestSchema = z.strictObject({
  ...readingTargetSchema.shape,
  again: z.boolean().default(false).describe('Reads, and pays for, what was read already'),
});

export type NewReader = z.infer<typeof newReaderSchema>;
export type ReaderState = z.infer<typeof readerStateSchema>;
export type Claim = z.infer<typeof claimSchema>;
export type Unread = z.infer<typeof unreadSchema>;
export type Reading = z.infer<typeof readingSchema>;
export type ItemReading = z.infer<typeof itemReadingSchema>;
export type ReadingRequest = z.infer<typeof readingRequestSchema>;
