import { z } from 'zod';
import { withheldSchema } from '#shared/mcp/servers/schemas.ts';
import { nameSchema, timeSchema } from '#shared/platform/api/fields.ts';
import { PLAYGROUND_LIMITS } from './limits.ts';
import { attachmentSchema, sourceSchema } from './sources.ts';
import { turnSchema } from './turn-schemas.ts';

export const CONVERSATION_STATUSES = ['active', 'archived'] as const;

/** `pin` keeps its version, `manual` offers a newer one, and `follow` always takes the latest. */
export const PERSONA_SYNCS = ['pin', 'manual', 'follow'] as const;

export const conversationFieldsSchema = z
  .strictObject({
    title: nameSchema,
    skills: z.array(sourceSchema).max(PLAYGROUND_LIMITS.skills),
    comparison: z
      .strictObject({ a: sourceSchema, b: sourceSchema.nullable().describe('Null for no skill') })
      .nullable()
      .describe('Answers each message twice, with one of these beside `skills`'),
    serverIds: z
      .array(z.string().max(100))
      .max(200)
      .nullable()
      .describe("Null for all of the catalog's. Attaching a submitted item makes it empty."),
    persona: z
      .strictObject({
        id: z.string(),
        sync: z.enum(PERSONA_SYNCS).default('pin'),
        version: z.int().min(1).optional().describe('The latest by default'),
      })
      .nullable(),
    cardId: z.string().nullable().describe('The card is copied as it is now'),
  })
  .partial();

export const conversationChangesSchema = conversationFieldsSchema.extend({
  status: z.enum(CONVERSATION_STATUSES).optional(),
  branchId: z.string().optional().describe('The branch to show and go on with'),
});

export const conversationSummarySchema = z.object({
  id: z.string(),
  title: z.string().nullable().describe('Taken from the first message, unless it is given'),
  status: z.enum(CONVERSATION_STATUSES),
  skillNames: z.array(z.string()),
  createdAt: timeSchema,
  updatedAt: timeSchema,
});

export const conversationSchema = conversationSummarySchema.extend({
  skills: z.array(attachmentSchema),
  comparison: z.object({ a: attachmentSchema, b: attachmentSchema.nullable() }).nullable(),
  serverIds: z.array(z.string()).nullable(),
  servers: z
    .array(z.object({ id: z.string(), name: z.string(), toolCount: z.int(), chosen: z.boolean() }))
    .describe('The MCP servers that you may use'),
  withheldServers: z
    .array(z.object({ id: z.string(), name: z.string(), withheld: withheldSchema }))
    .describe('Those of the catalog that you may not use, and why'),
  persona: z
    .object({
      id: z.string(),
      name: z.string(),
      sync: z.enum(PERSONA_SYNCS),
      version: z.int(),
      latestVersion: z.int(),
      deleted: z.boolean(),
    })
    .nullable(),
  card: z
    .object({ id: z.string().nullable(), name: z.string(), description: z.string() })
    .nullable(),
  branchId: z.string(),
  turns: z.array(turnSchema).describe('Those that lead to the end of the branch, oldest first'),
  tokensIn: z.int().describe('Of all replies in all branches'),
  tokensOut: z.int(),
});

export type ConversationFields = z.infer<typeof conversationFieldsSchema>;
export type ConversationChanges = z.infer<typeof conversationChangesSchema>;
export type ConversationSummary = z.infer<typeof conversationSummarySchema>;
export type Conversation = z.infer<typeof conversationSchema>;
